import { plain, terms, words } from "../../i18n/words.ts";
import type { Analyser } from "../analyser.ts";
import { linesBy } from "../talk.ts";

const RUN = 5;
const TERMS_IN_A_RUN = 2;
const WORDS_READ = 80;
const LATELY = 8;
const TIMES_LATELY = 3;

/** One form of words with the blanks filled in, message after message. */
export const analyser: Analyser = {
  effect: "games",
  read(heard) {
    const said = words(heard.text).slice(0, WORDS_READ);
    const before = linesBy("user", heard)
      .slice(-LATELY)
      .map(({ text }) => plain(text))
      .filter((text) => text !== plain(heard.text));
    const runs = said.slice(RUN - 1).map((_, start) => said.slice(start, start + RUN).join(" "));
    return Number(
      runs.some(
        (run) =>
          before.filter((text) => text.includes(run)).length >= TIMES_LATELY &&
          terms(run, heard.language).length >= TERMS_IN_A_RUN,
      ),
    );
  },
};
