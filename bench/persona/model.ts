import { setTimeout as sleep } from "node:timers/promises";
import { loadEnvFile } from "../../lib/config/env-file.ts";
import type { Environment } from "../../lib/config/model-settings.ts";
import { isProblem, type ProblemCode } from "../../lib/config/problem.ts";
import { StartError } from "../../lib/config/start-error.ts";
import { CATALOGS } from "../../lib/i18n/catalog.ts";
import type { ChatModels } from "../../lib/models/chat-models.ts";
import { streamChat } from "../../lib/models/stream-chat.ts";

// Nothing that names the operator's data. No fallback either: its replies would count for the main model.
const MODEL_SETTINGS = [
  "PERTO_CHAT_MODEL",
  "OPENAI_BASE_URL",
  "OPENAI_API_KEY",
  "PERTO_CONTEXT_TOKENS",
  "PERTO_MODEL_TIMEOUT",
  "PERTO_MODELS_DIR",
  "HF_ENDPOINT",
  "PERTO_EMBEDDING_BASE_URL",
  "PERTO_EMBEDDING_MODEL",
  "PERTO_EMBEDDING_API_KEY",
];

export function modelSettings(): Environment {
  loadEnvFile();
  return Object.fromEntries(MODEL_SETTINGS.map((name) => [name, process.env[name]]));
}

export function nameOf({ source, status, isStarter }: ChatModels): string {
  if (source?.kind === "server") return `${source.model}, at ${new URL(source.baseUrl).host}`;
  const name = "name" in status ? status.name : "no model";
  return `${name}${isStarter ? " (the starter)" : ""}, on this computer`;
}

export const cannotAnswer = (chat: ChatModels, code: ProblemCode): StartError =>
  new StartError(`${nameOf(chat)}: ${CATALOGS.en.problems[code]} (${code})`);

/** Waits out a download, then has the model say a word: a server that loads on demand is not timed doing so. */
export async function awaitModel(chat: ChatModels): Promise<void> {
  while (!chat.canServe) {
    if (chat.status.phase === "missing") throw new StartError(`No chat model could be had. ${chat.failure}`);
    await sleep(200);
  }
  const prompt = {
    instructions: "Answer in one word.",
    turns: [{ role: "user" as const, content: "Hello" }],
    temperature: 0.7,
  };
  try {
    for (const model of await chat.chain()) for await (const _ of streamChat(model, prompt)) break;
  } catch (error) {
    throw isProblem(error) ? cannotAnswer(chat, error.code) : error;
  }
}
