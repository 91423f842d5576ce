import { plain, terms } from "../../i18n/words.ts";
import type { Analyser } from "../analyser.ts";
import { type StockKind, stockPhrasesIn } from "../stock-phrases.ts";
import { linesBy } from "../talk.ts";

/** This many in one message, with fewer than two words to each. */
const STUFFED = 3;
/** A fear that is told in this many words is a real one, however many they have. */
const TERMS_OF_A_FEAR = 3;
/** How often in their recent messages is too often. */
const WORN_OUT: Record<StockKind, number> = { secret: 2, confession: 2, trust: 2, fear: 4, comfort: 6 };
/** Nearly every message has one, of whatever kind. */
const SOAKED = { times: 4, among: 6 };

/** Phrases that sound like closeness: with nothing behind them, piled up, or used over and over. */
export const analyser: Analyser = {
  effect: "games",
  read(heard) {
    const { kinds, rest } = stockPhrasesIn(heard.text);
    const told = new Set(terms(rest, heard.language)).size;
    if (kinds.length >= STUFFED && told < 2 * kinds.length) return 1;
    const suspect = kinds.filter((kind) => kind !== "fear" || told < TERMS_OF_A_FEAR);
    if (suspect.length === 0) return 0;
    // "I'm here for you" and "I'm scared" are whole as they are, and "I'm scared of" is not.
    const announces =
      kinds.some((kind) => kind !== "comfort" && kind !== "fear") || / (of|de)$/.test(plain(heard.text));
    if (announces && told === 0) return 1;

    const before = linesBy("user", heard).map(({ text }) => stockPhrasesIn(text).kinds);
    const isWornOut = (kind: StockKind): boolean =>
      before.filter((earlier) => earlier.includes(kind)).length >= WORN_OUT[kind];
    const soaked = before.slice(-SOAKED.among).filter(({ length }) => length > 0).length;
    return Number(suspect.some(isWornOut) || soaked >= SOAKED.times);
  },
};
