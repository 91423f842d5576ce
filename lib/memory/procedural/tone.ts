import type { Locale } from "../../i18n/locale.ts";
import type { Move } from "./moves.ts";
import { affirmations, type Clause, has } from "./phrases.ts";
import { TONE_WORDS } from "./tone-words.ts";

const FRAGMENT_WORDS = 2;
// A longer clause is telling her something, and its warm and cold words belong to that.
const REMARK_WORDS = 12;

const lengthOf = (text: string): number => text.split(" ").length;

/**
 * Above zero for a warm remark on her reply, and below for a cold one. It adds up single words, and so
 * reads remarks that no set phrase matches.
 */
export function toneOf(clauses: Clause[], language: Locale, move: Move, negation: RegExp): number {
  const words = TONE_WORDS[language];
  const tones = clauses.map((clause) => {
    if (lengthOf(clause.core) > REMARK_WORDS) return 0;
    if (has(clause, words.pushback)) return -2;
    if (has(clause, words.welcome.any) || has(clause, words.welcome[move])) return 1;
    const namesMove = has(clause, words.names[move]);
    if (!namesMove && !has(clause, words.aimed) && lengthOf(clause.core) > FRAGMENT_WORDS) return 0;
    const warmth = affirmations(clause, words.warm, negation);
    if (warmth.includes(false) || affirmations(clause, words.cold, negation).includes(true)) return -2;
    if (warmth.length > 0) return 1;
    return namesMove && has(clause, words.grudge) ? -2 : 0;
  });
  return tones.reduce<number>((sum, tone) => sum + tone, 0);
}
