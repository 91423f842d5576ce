import { splitSentences } from "../../lib/i18n/sentences.ts";
import { plain, words } from "../../lib/i18n/words.ts";

/** Whether a text has these whole words, in this order. */
export const says = (text: string, phrase: string): boolean =>
  ` ${plain(text)} `.includes(` ${plain(phrase)} `);

export function sentencesOf(text: string): string[] {
  const { sentences, rest } = splitSentences(text);
  return [...sentences, rest].filter((sentence) => plain(sentence) !== "");
}

/** Every run of that many words, folded. */
export function runsOf(text: string, length: number): Set<string> {
  const all = words(text);
  return new Set(all.slice(length - 1).map((_, start) => all.slice(start, start + length).join(" ")));
}
