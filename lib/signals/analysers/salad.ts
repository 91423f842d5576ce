import { FUNCTION_WORDS } from "../../i18n/function-words.ts";
import { words } from "../../i18n/words.ts";
import type { Analyser } from "../analyser.ts";

const LONGEST_WITHOUT_GRAMMAR = 5;

const isGrammar = (word: string): boolean => FUNCTION_WORDS.en.has(word) || FUNCTION_WORDS.pt.has(word);

/** A heap of words with nothing to join them. It may be a shopping list, so it is not held against them. */
export const analyser: Analyser = {
  effect: "voids",
  read: ({ terms, text }) => Number(terms.length > LONGEST_WITHOUT_GRAMMAR && !words(text).some(isGrammar)),
};
