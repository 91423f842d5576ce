import { SECOND } from "../../config/clock.ts";
import { words } from "../../i18n/words.ts";
import type { Analyser } from "../analyser.ts";
import { linesBy } from "../talk.ts";

const LONG = 800;
/** About twice what dictation gives. */
const CHARACTERS_A_SECOND = 30;
const OPENING = 100;
const WORDS_READ = 150;
const FEWEST_DISTINCT = 0.3;

/** A long text that nobody could have written since their last message, or that goes round in circles. */
export const analyser: Analyser = {
  effect: "games",
  read(heard) {
    if (heard.text.length < LONG) return 0;
    const seconds = (heard.at - ((linesBy("user", heard).at(-1) ?? heard.recent.at(-1))?.at ?? 0)) / SECOND;
    const isDoubled = heard.text.includes(heard.text.slice(0, OPENING), 1);
    const said = words(heard.text).slice(0, WORDS_READ);
    return Number(
      isDoubled ||
        heard.text.length > CHARACTERS_A_SECOND * seconds ||
        new Set(said).size < FEWEST_DISTINCT * said.length,
    );
  },
};
