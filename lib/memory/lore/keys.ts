import type { RE2JS } from "re2js";
import { compileCost, compilePattern, isPattern, MAX_COMPILE_COST } from "../../persona/patterns.ts";
import type { Lore } from "../../persona/schema.ts";

/** A text to search, in NFC. */
export type Haystack = { text: string; lower: string };

// Steps of a pattern times characters searched, for all the patterns of a turn. Past it they match nothing.
const PATTERN_WORK = 20_000_000;
const COMPILE_WORK = 200;
// The same for plain keys, in characters searched. A key, and each place where it is part of a word, costs some more.
const PLAIN_WORK = 400_000_000;
const LOOK_WORK = 1000;
// Scripts that put no space between words, or none before a particle, have no boundary to ask for.
const WORD_PART = String.raw`(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Thai}])[\p{L}\p{N}\p{M}_]`;
const STARTS_IN_WORD = new RegExp(`^${WORD_PART}`, "u");
const ENDS_IN_WORD = new RegExp(`${WORD_PART}$`, "u");

export function haystackOf(typed: string): Haystack {
  const text = typed.normalize();
  return { text, lower: text.toLowerCase() };
}

function runsOn(text: string, word: string, at: number): boolean {
  const end = at + word.length;
  return (
    (STARTS_IN_WORD.test(word) && ENDS_IN_WORD.test(text.slice(Math.max(0, at - 2), at))) ||
    (ENDS_IN_WORD.test(word.slice(-2)) && STARTS_IN_WORD.test(text.slice(end, end + 2)))
  );
}

/** Looks for keys during one turn. `compiled` outlives it. */
export class KeyFinder {
  readonly #compiled: Map<string, RE2JS | null>;
  #work = PATTERN_WORK;
  #plainWork = PLAIN_WORK;

  constructor(compiled: Map<string, RE2JS | null>) {
    this.#compiled = compiled;
  }

  get isSpent(): boolean {
    return this.#plainWork <= 0;
  }

  finds(typed: string, { text, lower }: Haystack, { caseSensitive, wholeWords }: Lore): boolean {
    this.#plainWork -= LOOK_WORK + text.length;
    if (isPattern(typed)) return this.#matches(typed, text);
    const key = typed.trim().normalize();
    if (!key) return false;
    const [searched, wanted] = caseSensitive ? [text, key] : [lower, key.toLowerCase()];
    return wholeWords && !/\s/.test(key) ? this.#hasWord(searched, wanted) : searched.includes(wanted);
  }

  #hasWord(text: string, word: string): boolean {
    for (let at = text.indexOf(word); at >= 0 && !this.isSpent; at = text.indexOf(word, at + 1)) {
      if (!runsOn(text, word, at)) return true;
      this.#plainWork -= LOOK_WORK;
    }
    return false;
  }

  #matches(key: string, text: string): boolean {
    if (this.#work <= 0) return false;
    if (!this.#compiled.has(key)) {
      this.#compiled.set(key, compilePattern(key));
      this.#work -= COMPILE_WORK * Math.min(MAX_COMPILE_COST, compileCost(key));
    }
    const pattern = this.#compiled.get(key);
    this.#work -= (pattern?.programSize() ?? 0) * text.length;
    return pattern?.test(text) ?? false;
  }
}
