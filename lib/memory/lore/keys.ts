import type { RE2JS } from "re2js";
import { compilePattern, isPattern } from "../../persona/patterns.ts";
import type { Lore } from "../../persona/schema.ts";

/** A text to search, in NFC. */
export type Haystack = { text: string; lower: string };

// Steps of a pattern times characters searched, for all the patterns of a turn. Past it they match nothing.
const PATTERN_WORK = 20_000_000;
const COMPILE_WORK = 10_000;
// Scripts that put no space between words, or none before a particle, have no boundary to ask for.
const WORD_PART = String.raw`(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Thai}])[\p{L}\p{N}\p{M}_]`;
const STARTS_IN_WORD = new RegExp(`^${WORD_PART}`, "u");
const ENDS_IN_WORD = new RegExp(`${WORD_PART}$`, "u");

export function haystackOf(typed: string): Haystack {
  const text = typed.normalize();
  return { text, lower: text.toLowerCase() };
}

function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    const end = at + word.length;
    const runsOn =
      (STARTS_IN_WORD.test(word) && ENDS_IN_WORD.test(text.slice(Math.max(0, at - 2), at))) ||
      (ENDS_IN_WORD.test(word) && STARTS_IN_WORD.test(text.slice(end, end + 2)));
    if (!runsOn) return true;
  }
  return false;
}

/** Looks for keys during one turn. `compiled` outlives it. */
export class KeyFinder {
  readonly #compiled: Map<string, RE2JS | null>;
  #work = PATTERN_WORK;

  constructor(compiled: Map<string, RE2JS | null>) {
    this.#compiled = compiled;
  }

  finds(typed: string, { text, lower }: Haystack, { caseSensitive, wholeWords }: Lore): boolean {
    if (isPattern(typed)) return this.#matches(typed, text);
    const key = typed.trim().normalize();
    if (!key) return false;
    const [searched, wanted] = caseSensitive ? [text, key] : [lower, key.toLowerCase()];
    return wholeWords && !/\s/.test(key) ? hasWord(searched, wanted) : searched.includes(wanted);
  }

  #matches(key: string, text: string): boolean {
    if (this.#work <= 0) return false;
    if (!this.#compiled.has(key)) {
      this.#compiled.set(key, compilePattern(key));
      this.#work -= COMPILE_WORK;
    }
    const pattern = this.#compiled.get(key);
    this.#work -= (pattern?.programSize() ?? 0) * text.length;
    return pattern?.test(text) ?? false;
  }
}
