import type { Analyser } from "../analyser.ts";
import { likenessOfWords } from "../perception.ts";
import { linesBy, plain } from "../talk.ts";

const TIMES_BEFORE = 2;

/** They said just this a moment ago, or say it often. People do that with "good night", so it is not held against them. */
export const analyser: Analyser = {
  effect: "voids",
  read(heard) {
    const said = plain(heard.text);
    const times = heard.earlier.filter((other) => likenessOfWords(heard, other) === 1).length;
    const isHabit = heard.terms.length > 1 && times >= TIMES_BEFORE;
    return Number(isHabit || linesBy("user", heard).some(({ text }) => plain(text) === said));
  },
};
