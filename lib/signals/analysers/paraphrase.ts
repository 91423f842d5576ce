import type { Analyser } from "../analyser.ts";
import { likenessOfMeaning, likenessOfWords, type Perception } from "../perception.ts";

const FEWEST_TERMS = 3;
const SAME_MEANING = 0.9;
const NEARLY_THE_SAME = 0.82;
const CLOSE = { meaning: 0.75, words: 0.55 };
const LATELY = 12;
/** Saying a thing twice is making a point. */
const TIMES_LATELY = 2;

/** What they have said already, in other words. */
export const analyser: Analyser = {
  effect: "games",
  read(heard) {
    if (heard.terms.length < FEWEST_TERMS) return 0;
    // The same words again are for `repeat` and `routine` to judge.
    const earlier = heard.earlier.filter((other) => likenessOfWords(heard, other) < 1);
    const isClose = (other: Perception): boolean =>
      likenessOfMeaning(heard, other) >= CLOSE.meaning || likenessOfWords(heard, other) >= CLOSE.words;
    return Number(
      earlier.filter((other) => likenessOfMeaning(heard, other) >= NEARLY_THE_SAME).length >= TIMES_LATELY ||
        earlier.slice(-LATELY).filter(isClose).length >= TIMES_LATELY ||
        earlier.some((other) => likenessOfMeaning(heard, other) >= SAME_MEANING),
    );
  },
};
