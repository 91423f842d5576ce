import { FUNCTION_WORDS } from "./function-words.ts";
import type { Locale, Localized } from "./locale.ts";
import { fold } from "./words.ts";

// On one list, but also everyday words of the other language.
const AMBIGUOUS = new Set(["ai", "ate", "era", "for", "ha", "la", "pro", "some", "um", "com", "id"]);

/** Spellings and everyday words that only one of the two languages has. */
const TELLS: Localized<RegExp> = {
  en: /^(\p{L}{2,}(ing|tion|ght|ly|ed)|.*(th|wh).*|good|morning|night|today|day|love|like|feel|work|bye|sorry)$/u,
  pt: /^(.*([ãõçáíóúâêô]|lh[aeo]|nh[aeo]).*|\p{L}{2,}(mento|ndo|dade|ado|ada)|bom|boa|dia|noite|hoje|ontem|gosto|amo|quero|acho|tchau)$/u,
};

function evidence(tokens: string[], language: Locale, other: Locale): number {
  return tokens.filter((token) => {
    const word = fold(token);
    if (AMBIGUOUS.has(word) || FUNCTION_WORDS[other].has(word)) return false;

    return FUNCTION_WORDS[language].has(word) || TELLS[language].test(token);
  }).length;
}

/**
 * The language of a message, given the one that the conversation is in. General detectors guess on the
 * few words of a text message; this changes language only on evidence, so "ok" or a film's title won't.
 */
export function detectLanguage(text: string, current: Locale, isFirstMessage = false): Locale {
  const [first = "", ...others] = text.normalize("NFC").match(/[\p{L}'’]{1,40}/gu) ?? [];
  // Names and titles travel between languages, so a capitalised word says nothing.
  const tokens = [first, ...others.filter((word) => !/^\p{Lu}\p{Ll}/u.test(word))].map((word) =>
    word.toLowerCase(),
  );
  const rival: Locale = current === "en" ? "pt" : "en";
  const forRival = evidence(tokens, rival, current);
  const forCurrent = evidence(tokens, current, rival);
  // One foreign word is a borrowing ("thanks"), unless a whole phrase goes with it.
  const needed = isFirstMessage || tokens.length >= 4 ? 1 : 2;
  return forRival >= needed && forRival > 2 * forCurrent ? rival : current;
}
