import { statSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import { StartError } from "./start-error.ts";

export type ServerModel = { kind: "server"; baseUrl: string; model: string; apiKey?: string };

/** `address` is an `hf:` address, the path of a GGUF file, or "starter". */
export type EmbeddedModel = { kind: "embedded"; address: string };

export type ChatSource = ServerModel | EmbeddedModel;

export const STARTER = "starter";

export const serverUrl = z
  .url({ protocol: /^https?$/, error: "must be an http or https address", abort: true })
  .refine((url) => !new URL(url).username && !new URL(url).password, "must not hold a user name or password");

// It goes into a header, and fetch would quote a bad one in its error.
export const apiKey = z.string().regex(/^[\x21-\x7e]+$/, "must be ASCII with no spaces");

export const modelAddress = z.string().transform((address, context) => {
  if (address.toLowerCase() === STARTER) return STARTER;
  if (/^hf:[^/\s]+\/\S+$/.test(address)) return address;
  if (statSync(address, { throwIfNoEntry: false })?.isFile()) return resolve(address);
  context.addIssue(
    `must be hf:owner/repository, an existing GGUF file or "${STARTER}" (a server's model needs the server's address too)`,
  );
  return z.NEVER;
});

export type Environment = Record<string, string | undefined>;

/** Reads one setting. A blank one counts as unset, and a bad one is never echoed: it may be a secret. */
export function readSetting<T>(env: Environment, name: string, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(env[name]?.trim() || undefined);
  if (parsed.success) return parsed.data;
  throw new StartError(`${name} ${parsed.error.issues[0]?.message}.`);
}

function readServer(
  env: Environment,
  names: { url: string; model: string; key: string },
): ServerModel | null {
  const baseUrl = readSetting(env, names.url, serverUrl.optional());
  if (!baseUrl) return null;
  return {
    kind: "server",
    baseUrl,
    model: readSetting(env, names.model, z.string(`must name the model to use at ${names.url}`)),
    apiKey: readSetting(env, names.key, apiKey.optional()),
  };
}

/** A key alone chooses nothing: one left in a shell for another program must not send chats away. */
export function readChatSource(env: Environment): ChatSource | null {
  const server = readServer(env, {
    url: "OPENAI_BASE_URL",
    model: "PERTO_CHAT_MODEL",
    key: "OPENAI_API_KEY",
  });
  if (server) return server;
  const address = readSetting(env, "PERTO_CHAT_MODEL", modelAddress.optional());
  return address ? { kind: "embedded", address } : null;
}

/** A fallback with no address of its own is another model on the main server, with that server's key. */
export function readFallbacks(env: Environment, main: ChatSource | null): ServerModel[] {
  const numbers = Object.keys(env).flatMap((name) => {
    const number = /^PERTO_FALLBACK_(\d+)_(MODEL|BASE_URL|API_KEY)$/.exec(name)?.[1];
    return number && env[name]?.trim() ? [number] : [];
  });
  return [...new Set(numbers)]
    .sort((a, b) => Number(a) - Number(b))
    .map((number) => {
      const prefix = `PERTO_FALLBACK_${number}`;
      const names = { url: `${prefix}_BASE_URL`, model: `${prefix}_MODEL`, key: `${prefix}_API_KEY` };
      const server = readServer(env, names);
      if (server) return server;
      if (main?.kind !== "server")
        throw new StartError(`${names.url} must be set when OPENAI_BASE_URL is not.`);
      return {
        ...main,
        model: readSetting(env, names.model, z.string("must name a model")),
        apiKey: readSetting(env, names.key, apiKey.optional()) ?? main.apiKey,
      };
    });
}

export type EmbedderSource = ServerModel | "encoder" | "off";

export function readEmbedderSource(env: Environment): EmbedderSource {
  const names = {
    url: "PERTO_EMBEDDING_BASE_URL",
    model: "PERTO_EMBEDDING_MODEL",
    key: "PERTO_EMBEDDING_API_KEY",
  };
  const offOnly = z.stringFormat("off", /^off$/i, `must be "off" unless ${names.url} is set`).optional();
  return readServer(env, names) ?? (readSetting(env, names.model, offOnly) ? "off" : "encoder");
}
