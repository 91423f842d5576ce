import { contentWords } from "../../i18n/words.ts";
import type { Analyser } from "../analyser.ts";
import { LINK } from "../heads/passages.ts";

const KEYBOARD_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_IN_A_ROW = 5;
const UNSPEAKABLE = /^[b-df-hj-np-tv-xz]{4,}$|[b-df-hj-np-tv-xz]{6}|q(?!u)[a-z]{2}/;
const FEWEST_WORDS = 2;
const CHANT = 4;

const RUNS = KEYBOARD_ROWS.flatMap((row) => [row, [...row].reverse().join("")]).flatMap((row) =>
  [...row.slice(KEYS_IN_A_ROW - 1)].map((_, start) => row.slice(start, start + KEYS_IN_A_ROW)),
);

const isMashed = (word: string): boolean => UNSPEAKABLE.test(word) || RUNS.some((run) => word.includes(run));

/** Mashed keys, or a word or two chanted. One such word alone is how many people laugh, and earns nothing anyway. */
export const analyser: Analyser = {
  effect: "games",
  read({ text, language }) {
    const said = contentWords(text.replace(LINK, " "), language);
    if (said.length < FEWEST_WORDS) return 0;
    return Number(
      2 * said.filter(isMashed).length >= said.length || said.length >= CHANT * new Set(said).size,
    );
  },
};
