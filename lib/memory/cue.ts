import type { Locale } from "../i18n/locale.ts";
import type { Embedding } from "../models/embedder.ts";
import type { WordIndex, WordQuery } from "./word-index.ts";

/** What memory is searched with. `embedding` is null while the embedder is away. */
export type Cue = {
  text: string;
  language: Locale;
  words: WordQuery;
  /** The current topic's words, when the text is a follow-up. */
  threadWords: WordQuery;
  embedding: Embedding | null;
  now: Date;
  /** The user's, in which the dates that the text names are read. */
  timeZone: string;
  names: { user: string; persona: string };
};

const THREAD_WEIGHT = 0.3;

export function matchWords(index: WordIndex, cue: Pick<Cue, "words" | "threadWords">): Map<number, number> {
  const scores = index.search(cue.words);
  for (const [position, score] of index.search(cue.threadWords)) {
    scores.set(position, (scores.get(position) ?? 0) + THREAD_WEIGHT * Math.min(1, score));
  }
  return scores;
}
