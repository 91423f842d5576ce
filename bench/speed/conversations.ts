import { appendFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Embedder } from "../../lib/models/embedder.ts";
import { type Chat, readChats } from "../recall/data.ts";
import { readCache } from "../thread/vectors.ts";
import { type Flags, Skipped } from "./part.ts";

export const CONVERSATION_FLAGS = {
  recall: "the folder of conversations that bench:recall takes",
  cache: "the file that keeps the encoder's vectors between runs (in the temporary folder)",
};

const PATIENCE = 600_000;

/** By file, so that the runtimes of one run share them. */
const caches = new Map<string, Map<string, number[]>>();

export function readConversations(flags: Flags): Chat[] {
  if (!flags.recall) throw new Skipped("it needs conversations: give --recall FOLDER");
  return readChats(flags.recall);
}

/** Has the embedder work each text out once, and from then on look it up, in this run and in later ones. */
export async function rememberVectors(embedder: Embedder, flags: Flags): Promise<void> {
  while (!embedder.isLoaded) {
    if (embedder.status.phase === "missing") throw new Skipped("the encoder could not be had");
    await sleep(50);
  }
  const file = flags.cache ?? join(tmpdir(), `perto-bench-${embedder.name}.jsonl`);
  const known = caches.get(file) ?? new Map(readCache(file));
  caches.set(file, known);
  const embed = embedder.embed.bind(embedder);
  embedder.embed = async (texts) => {
    for (const text of texts) {
      if (known.has(text)) continue;
      const [embedding] = await embed([text], PATIENCE);
      const vector = (embedding?.vector ?? []).map((value) => Number(value.toFixed(5)));
      known.set(text, vector);
      appendFileSync(file, `${JSON.stringify([text, vector])}\n`);
    }
    return texts.map((text) => ({ embedder: embedder.name ?? "", vector: known.get(text) ?? [] }));
  };
  embedder.embedAhead = embedder.embed;
}
