import { plain } from "../../i18n/words.ts";
import type { Analyser } from "../analyser.ts";
import { likenessOfMeaning, likenessOfWords, type Perception } from "../perception.ts";
import { linesBy } from "../talk.ts";

const TIMES_BEFORE = 2;
const JUST_NOW = 6;
const ALIKE = { meaning: 0.8, words: 0.5 };

/** They said this a moment ago, or say it often. People do that with "good night", so it is not held against them. */
export const analyser: Analyser = {
  effect: "voids",
  read(heard) {
    const said = plain(heard.text);
    if (linesBy("user", heard).some(({ text }) => plain(text) === said)) return 1;
    if (heard.terms.length < 2) return 0;
    const isAlike = (other: Perception): boolean =>
      likenessOfMeaning(heard, other) >= ALIKE.meaning ||
      (other.terms.length > 1 && likenessOfWords(heard, other) >= ALIKE.words);
    const times = heard.earlier.filter((other) => likenessOfWords(heard, other) === 1).length;
    return Number(times >= TIMES_BEFORE || heard.earlier.slice(-JUST_NOW).some(isAlike));
  },
};
