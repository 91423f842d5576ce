import { FUNCTION_WORDS } from "../../i18n/function-words.ts";
import { words } from "../../i18n/words.ts";
import { type Analyser, SHOWN } from "../analyser.ts";

const FEWEST_TERMS = 2;
const FULL_TERMS = 6;
const LONGEST_WITHOUT_GRAMMAR = 8;

const isGrammar = (word: string): boolean => FUNCTION_WORDS.en.has(word) || FUNCTION_WORDS.pt.has(word);

/** It says something. A sentence is enough, so length buys nothing, and a heap of words is no sentence. */
export const analyser: Analyser = {
  effect: "earns",
  read({ terms, text }) {
    if (terms.length < FEWEST_TERMS) return 0;
    if (terms.length > LONGEST_WITHOUT_GRAMMAR && !words(text).some(isGrammar)) return 0;
    return Math.min(1, SHOWN + ((1 - SHOWN) * (terms.length - FEWEST_TERMS)) / (FULL_TERMS - FEWEST_TERMS));
  },
};
