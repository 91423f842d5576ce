import { z } from "zod";
import { type Environment, readSetting } from "./model-settings.ts";
import { StartError } from "./start-error.ts";

/** `web` leaves jobs to workers. `serverless` is frozen between requests, so it keeps no timer. */
export type Role = "all" | "web" | "worker" | "serverless";

const onOrOff = z.stringbool("must be on or off").optional();

/** What a host with no disk and no lasting process cannot do without, and why. */
const SERVERLESS_NEEDS = {
  DATABASE_URL: "there is no disk for the embedded database",
  PERTO_MASTER_KEY: "there is no disk for a key file",
  PERTO_URL: "links and cookies need the public address",
  OPENAI_BASE_URL: "a function cannot hold a chat model",
  SUPABASE_URL: "there is no disk for the list of erasures",
  CRON_SECRET: "scheduled work runs only when /api/cron is called",
};

/** The role of a server. `perto worker` has its own, whatever these say. */
export function readRole(env: Environment): Role {
  if (readSetting(env, "PERTO_SERVERLESS", onOrOff) ?? env.VERCEL === "1") {
    const missing = Object.entries(SERVERLESS_NEEDS).filter(([name]) => !env[name]?.trim());
    if (missing.length === 0) return "serverless";
    const reasons = missing.map(([name, reason]) => `${name}, since ${reason}`);
    throw new StartError(`On a serverless host, set ${reasons.join("; ")}.`);
  }
  if (readSetting(env, "PERTO_WORKER", onOrOff) ?? true) return "all";
  if (env.DATABASE_URL?.trim()) return "web";
  throw new StartError("PERTO_WORKER=off needs DATABASE_URL: no worker can share the embedded database.");
}

export function readCronSecret(env: Environment): string | null {
  const secret = z.string().regex(/^[!-~]{16,}$/, "must be 16 or more ASCII characters, with no spaces");
  return readSetting(env, "CRON_SECRET", secret.optional()) ?? null;
}
