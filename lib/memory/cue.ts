import type { Embedding } from "../models/embedder.ts";
import type { WordIndex, WordQuery } from "./word-index.ts";

/** What memory is searched with. `embedding` is null while the embedder is away. */
export type Cue = { words: WordQuery; threadWords: WordQuery; embedding: Embedding | null };

const THREAD_WEIGHT = 0.3;

export function matchWords(index: WordIndex, cue: Cue): Map<number, number> {
  const scores = index.search(cue.words);
  for (const [position, score] of index.search(cue.threadWords)) {
    scores.set(position, (scores.get(position) ?? 0) + THREAD_WEIGHT * Math.min(1, score));
  }
  return scores;
}
