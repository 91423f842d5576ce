import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { readSettings } from "../../lib/config/settings.ts";
import { Embedder } from "../../lib/models/embedder.ts";
import { SILENT } from "../../lib/models/status.ts";

export type Vectors = ReadonlyMap<string, number[]>;

export const NO_VECTORS: Vectors = new Map();

const BATCH = 16;
const PATIENCE = 600_000;

export function readCache(file: string | undefined): [string, number[]][] {
  if (!file || !existsSync(file)) return [];
  return readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** The pinned encoder's vectors, by text. `cacheFile` keeps them from one run to the next. */
export async function embedAll(texts: string[], cacheFile?: string): Promise<Vectors> {
  const vectors = new Map(readCache(cacheFile));
  const missing = [...new Set(texts)].filter((text) => !vectors.has(text));
  if (missing.length === 0) return vectors;
  const { PERTO_MODELS_DIR, HF_ENDPOINT } = process.env;
  const embedder = new Embedder(readSettings({ PERTO_MODELS_DIR, HF_ENDPOINT }), SILENT);
  await embedder.load();
  for (let start = 0; start < missing.length; start += BATCH) {
    const batch = missing.slice(start, start + BATCH);
    const embeddings = await embedder.embed(batch, PATIENCE);
    for (const [index, text] of batch.entries()) {
      const vector = (embeddings[index]?.vector ?? []).map((value) => Number(value.toFixed(5)));
      vectors.set(text, vector);
      if (cacheFile) appendFileSync(cacheFile, `${JSON.stringify([text, vector])}\n`);
    }
  }
  await embedder.close();
  return vectors;
}
