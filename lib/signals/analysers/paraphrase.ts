import type { Analyser } from "../analyser.ts";
import { likenessOfMeaning, likenessOfWords, type Perception } from "../perception.ts";

const FEWEST_TERMS = 3;
const SAME_MEANING = 0.9;
const CLOSE = { meaning: 0.75, words: 0.55 };
const LATELY = 12;
/** Saying a thing twice is making a point. */
const TIMES_LATELY = 2;

/** What they have said already, in other words. */
export const analyser: Analyser = {
  effect: "games",
  read(heard) {
    if (heard.terms.length < FEWEST_TERMS) return 0;
    const isClose = (other: Perception): boolean =>
      likenessOfMeaning(heard, other) >= CLOSE.meaning || likenessOfWords(heard, other) >= CLOSE.words;
    return Number(
      heard.earlier.slice(-LATELY).filter(isClose).length >= TIMES_LATELY ||
        heard.earlier.some((other) => likenessOfMeaning(heard, other) >= SAME_MEANING),
    );
  },
};
