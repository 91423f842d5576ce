import { z } from "zod";
import { SECOND } from "../config/clock.ts";
import type { ServerModel } from "../config/model-settings.ts";
import { isProblem, Problem } from "../config/problem.ts";
import { causeOfRefusal } from "./failure.ts";
import { providerOf } from "./providers.ts";

const TIMEOUT = 15 * SECOND;
// OpenRouter describes hundreds of models, at length.
const MAX_BYTES = 8 * 1024 * 1024;
const MAX_MODELS = 2000;
export const MAX_MODEL_NAME_LENGTH = 300;

// Ollama with no model yet answers null.
const listSchema = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

async function readText(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body?.values() ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Problem("model_list_missing");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** The names that a server gives under `/models`, in order. They may include models that cannot chat. */
export async function listModels({
  baseUrl,
  apiKey,
}: Pick<ServerModel, "baseUrl" | "apiKey">): Promise<string[]> {
  const signal = AbortSignal.timeout(TIMEOUT);
  try {
    const headers = new Headers(apiKey ? { authorization: `Bearer ${apiKey}` } : {});
    const response = await fetch(`${baseUrl.replace(/\/$/, "")}/models`, { headers, signal });
    const text = await readText(response);
    if (response.status === 404 || response.status === 405) throw new Problem("model_list_missing");
    if (!response.ok) throw new Problem(causeOfRefusal(response.status, text));

    // Gemini lists "models/…", and its own examples of a chat leave that out.
    const prefix = providerOf(baseUrl) === "gemini" ? /^models\// : "";
    const names = (listSchema.parse(JSON.parse(text)).data ?? []).map(({ id }) => id.replace(prefix, ""));
    return [...new Set(names)]
      .filter((name) => name && name.length <= MAX_MODEL_NAME_LENGTH)
      .slice(0, MAX_MODELS)
      .sort();
  } catch (cause) {
    if (isProblem(cause)) throw cause;
    if (cause instanceof SyntaxError || cause instanceof z.ZodError) throw new Problem("model_list_missing");
    throw new Problem(signal.aborted ? "model_timeout" : "model_unreachable", { cause });
  }
}
