import { terms } from "../../i18n/words.ts";
import { passagesOf } from "../vectors.ts";
import { WordIndex, type WordQuery } from "../word-index.ts";
import type { Said } from "./episode.ts";

// As much as matching one of the cue's two or three words.
const NEAREST_BONUS = 0.55;

/** The passage of a long message that best matches the cue, by its words and its meaning. */
export function excerpt({ text, language }: Said, words: WordQuery, nearestPassage = 0): string {
  const passages = passagesOf(text);
  if (passages.length <= 1) return text;
  const index = new WordIndex();
  for (const passage of passages) index.add(terms(passage, language));
  const scores = index.search(words);
  scores.set(nearestPassage, (scores.get(nearestPassage) ?? 0) + NEAREST_BONUS);
  const [best = 0] = [...scores].sort(([, a], [, b]) => b - a)[0] ?? [];
  return `${best > 0 ? "… " : ""}${passages[best]}${best < passages.length - 1 ? " …" : ""}`;
}
