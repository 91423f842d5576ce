import { FUNCTION_WORDS } from "../../i18n/function-words.ts";
import type { Locale, Localized } from "../../i18n/locale.ts";
import { words } from "../../i18n/words.ts";

const WORD = /([\p{L}\p{N}]+)(['’]s(?!\p{L}))?/gu;
const ONESELF: Localized<[subject: string, possessive: string]> = { en: ["I", "my"], pt: ["eu", "meu"] };

export const firstWord = (name: string): string => words(name)[0] ?? "";

/** Tells a speaker's first name from other words. "Will" is one only with its capital, in mid-sentence. */
function nameTest(language: Locale, speakers: Iterable<string>): (typed: string, offset: number) => boolean {
  const known = new Set([...speakers].map(firstWord));
  return (typed, offset) =>
    known.has(firstWord(typed)) &&
    (!FUNCTION_WORDS[language].has(firstWord(typed)) || (offset > 0 && /^\p{Lu}/u.test(typed)));
}

/** Folded, in the order of the text. */
export function namedSpeakers(text: string, language: Locale, speakers: Iterable<string>): string[] {
  const isName = nameTest(language, speakers);
  const named = [...text.normalize("NFC").matchAll(WORD)].flatMap(({ 1: typed = "", index }) =>
    isName(typed, index) ? firstWord(typed) : [],
  );
  return [...new Set(named)];
}

/** The question as its subject would put it. With the name in, its nearest messages are greetings. */
export function withoutSpeakers(text: string, language: Locale, speakers: Iterable<string>): string {
  const isName = nameTest(language, speakers);
  if (words(text).length < 2) return text;
  return text
    .normalize("NFC")
    .replace(WORD, (all: string, typed: string, owns: string | undefined, offset: number) =>
      isName(typed, offset) ? ONESELF[language][owns ? 1 : 0] : all,
    );
}
