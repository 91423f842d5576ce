import { MINUTE } from "../../config/clock.ts";
import { plain, terms } from "../../i18n/words.ts";
import type { Analyser, Heard } from "../analyser.ts";
import { likenessOfWords } from "../perception.ts";
import { linesBy } from "../talk.ts";

const SAME = 0.8;
/** With fewer content words, people repeat themselves innocently. */
const TERMS_OF_ITS_OWN = 4;
const BURST = 15 * MINUTE;
const TIMES_IN_A_BURST = { phrase: 2, noise: 6 };

function isHammered(heard: Heard): boolean {
  const said = plain(heard.text) || heard.text;
  const times = linesBy("user", heard).filter(
    ({ text, at }) => heard.at - at < BURST && (plain(text) || text) === said,
  ).length;
  return times >= TIMES_IN_A_BURST[heard.terms.length > 1 ? "phrase" : "noise"];
}

/** The words of an earlier message again, theirs or hers, in any order. */
export const analyser: Analyser = {
  effect: "games",
  read(heard) {
    if (heard.terms.length < TERMS_OF_ITS_OWN) return Number(isHammered(heard));
    const hers = linesBy("assistant", heard).map(({ text, language }) => ({
      terms: [...new Set(terms(text, language))],
    }));
    return Number([...heard.earlier, ...hers].some((other) => likenessOfWords(heard, other) >= SAME));
  },
};
