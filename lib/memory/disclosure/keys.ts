import { FUNCTION_WORDS } from "../../i18n/function-words.ts";
import type { Locale } from "../../i18n/locale.ts";
import { stem, words } from "../../i18n/words.ts";
import { BASE_FORMS } from "../episodic/word-forms.ts";
import { fieldsOf } from "../thread/fields.ts";
import { LIGHT_WORDS } from "../thread/vocabulary.ts";

/** A word as it is compared. `isLight` ones go with any subject: "love", "old", "help". */
export type Key = { key: string; isFunction: boolean; isLight: boolean; folded: string; fields: string[] };

// A shorter Portuguese stem joins unrelated words: "casa" and "casamento", "luta" and "luto".
const MIN_PORTUGUESE_STEM = 5;
const MAX_WORD_LENGTH = 40;
// They carry no subject, and yet they say which part of one is asked for.
const POINTED = new Set(["why", "porque", "who", "quem", "whose"]);

function keyOf(base: string, root: string, language: Locale): string {
  if (language === "en" || root.length >= MIN_PORTUGUESE_STEM) return root;
  return base.length > 3 && base !== "pais" ? base.replace(/s$/, "") : base;
}

export function keysOf(text: string, language: Locale): Key[] {
  return words(text.replace(/['’]s(?!\p{L})/gu, ""))
    .join(" ")
    .replace(/\b(por que|pq)\b/g, "porque")
    .replace(/\bhow come\b/g, "why")
    .split(" ")
    .filter((word) => word && word.length <= MAX_WORD_LENGTH)
    .map((word) => {
      const base = BASE_FORMS[language].get(word) ?? word;
      const isFunction = FUNCTION_WORDS[language].has(word) || FUNCTION_WORDS[language].has(base);
      const root = isFunction ? base : stem(base, language);
      return {
        key: isFunction ? base : keyOf(base, root, language),
        folded: word,
        fields: isFunction ? [] : fieldsOf(base, root, language),
        isFunction: isFunction && !POINTED.has(base),
        isLight: isFunction || LIGHT_WORDS[language].has(word) || LIGHT_WORDS[language].has(base),
      };
    });
}

export const keySet = (keys: Key[]): Set<string> => new Set(keys.map(({ key }) => key));

/** A tag with a small word in it ("in love") must be said as it stands. Any other needs only all its words. */
export function saysTag(said: Key[], tag: Key[]): boolean {
  if (tag.length === 0) return false;
  return tag.some(({ isFunction }) => isFunction)
    ? said.some((_, start) => tag.every(({ key }, offset) => said[start + offset]?.key === key))
    : tag.every(({ key }) => said.some((word) => word.key === key));
}
