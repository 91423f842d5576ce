import { HOUR } from "../config/clock.ts";
import type { Message } from "../messages/log.ts";
import { type WordQuery, wordQuery } from "./word-index.ts";

const FOLLOW_UP_WORDS = 2;
const LOOK_BACK = 4;

/** A message of a word or two ("why?", "cura?") leans on the last one in this sitting that had a subject. */
export function threadWords(message: Message, earlier: Message[]): WordQuery {
  const wordsOf = ({ text, language }: Message): WordQuery => wordQuery(text, language);
  if (wordsOf(message).length > FOLLOW_UP_WORDS) return [];
  return (
    earlier
      .filter(({ role, at }) => role === "user" && message.at.getTime() - at.getTime() < HOUR)
      .slice(-LOOK_BACK)
      .map(wordsOf)
      .findLast((words) => words.length > FOLLOW_UP_WORDS) ?? []
  );
}
