import { splitPassages } from "../../i18n/sentences.ts";

// About the 128 tokens that the encoder reads.
const PASSAGE_LENGTH = 420;
const PASSAGES_AT_EACH_END = 2;
export const LINK = /\b(https?:\/\/|www\.)\S+/gi;
const HANDLE = /(?<!\S)@\w+ ?/g;

/** All of a message, or the start and the end of a long one. Links are marked as in the training sets. */
export function passagesOf(text: string): string[] {
  const passages = splitPassages(text.replace(LINK, "[URL]").replace(HANDLE, ""), PASSAGE_LENGTH);
  if (passages.length <= 2 * PASSAGES_AT_EACH_END) return passages;
  return [...passages.slice(0, PASSAGES_AT_EACH_END), ...passages.slice(-PASSAGES_AT_EACH_END)];
}

/** The encoder breaks words in capitals into scraps, so it is given a shout in lower case. */
export function forEncoder(passage: string): string {
  const count = (letters: RegExp): number => passage.match(letters)?.length ?? 0;
  return count(/\p{Lu}/gu) > count(/\p{Ll}/gu) ? passage.toLowerCase() : passage;
}
