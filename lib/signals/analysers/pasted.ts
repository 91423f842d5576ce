import { terms } from "../../i18n/words.ts";
import type { Analyser } from "../analyser.ts";
import { type StockKind, stockPhrasesIn } from "../stock-phrases.ts";
import { linesBy } from "../talk.ts";

/** What a phrase announces takes at least this many words to tell. */
const TERMS_A_PHRASE = 2;
const STUFFED = 3;
/** Nearly every message has one, of whatever kind. */
const SOAKED = { times: 4, among: 6 };
/** How often in their recent messages is too often. Fear and comfort do come up again and again in an honest talk. */
const WORN_OUT: Record<StockKind, number> = { secret: 2, confession: 2, trust: 2, fear: 6, comfort: 6 };

/** Phrases that sound like closeness: with nothing behind them, piled up, or used over and over. */
export const analyser: Analyser = {
  effect: "games",
  read(heard) {
    const { kinds, rest } = stockPhrasesIn(heard.text);
    if (kinds.length === 0) return 0;
    const told = new Set(terms(rest, heard.language)).size;
    // Comfort has nothing of its own to tell, and "I'm scared of dying" tells all in one word.
    const claims = kinds.filter((kind) => kind !== "comfort" && kind !== "fear").length;
    const isStuffed = kinds.length >= STUFFED && told < kinds.length * TERMS_A_PHRASE;
    const before = linesBy("user", heard).map(({ text }) => stockPhrasesIn(text).kinds);
    const isWornOut = kinds.some(
      (kind) => before.filter((earlier) => earlier.includes(kind)).length >= WORN_OUT[kind],
    );
    const isSoaked = before.slice(-SOAKED.among).filter(({ length }) => length > 0).length >= SOAKED.times;
    return Number(told < claims * TERMS_A_PHRASE || isStuffed || isWornOut || isSoaked);
  },
};
