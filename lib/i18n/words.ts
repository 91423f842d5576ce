import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as portuguese } from "@orama/stemmers/portuguese";
import { FILLER, FUNCTION_WORDS } from "./function-words.ts";
import type { Locale, Localized } from "./locale.ts";

const STEMMERS: Localized<(word: string) => string> = { en: english, pt: portuguese };
// Longer runs are links and keyboard mashing, which only slow the stemmers down.
const MAX_WORD_LENGTH = 40;
// V8 holds a longer word as a view of its whole message, which would then outlive an erasure here.
const KEPT = { words: 20_000, letters: 12 };
const stems: Localized<Map<string, string>> = { en: new Map(), pt: new Map() };

/** Lower case with no accents or apostrophes, since people type with and without them. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

export function words(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Folded words with one space between them, which is what patterns are matched against. */
export function plain(text: string): string {
  return words(text).join(" ");
}

export function contentWords(text: string, language: Locale): string[] {
  return words(text.replace(/['’]s(?!\p{L})/gu, "")).filter(
    (word) => word.length <= MAX_WORD_LENGTH && !FUNCTION_WORDS[language].has(word) && !FILLER.test(word),
  );
}

export function stem(word: string, language: Locale): string {
  const known = stems[language];
  let stemmed = known.get(word);
  if (stemmed !== undefined) return stemmed;
  stemmed = STEMMERS[language](word);
  if (known.size === KEPT.words) known.clear();
  if (word.length <= KEPT.letters) known.set(word, stemmed);
  return stemmed;
}

/** What a text is indexed and compared by. */
export function terms(text: string, language: Locale): string[] {
  return contentWords(text, language).map((word) => stem(word, language));
}
