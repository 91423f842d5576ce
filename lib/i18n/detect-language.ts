import { FUNCTION_WORDS } from "./function-words.ts";
import type { Locale, Localized } from "./locale.ts";
import { fold } from "./words.ts";

// On one list, but also everyday words of the other language.
const AMBIGUOUS = new Set(["ai", "ate", "era", "for", "ha", "la", "pro", "some", "um", "com", "id"]);

/** Everyday words that, like function words, only one of the two languages has. */
const EVERYDAY: Localized<RegExp> = {
  en: /^(good|morning|night|today|day|love|like|feel|work|bye|sorry|gotta|ever|later)$/,
  pt: /^(bom|boa|dia|tarde|noite|hoje|hj|ontem|gosto|gosta|amo|quero|acho|fiz|tchau|blz|desculpa|oi+)$/,
};

/** Typical spellings. Loanwords have them too ("shopping", "avocado"), so one alone proves nothing. */
const SPELLING: Localized<RegExp> = {
  en: /..(ing|tion|ght|ly|ed)$|th|wh/,
  pt: /[ãõçáíóúâêô]|[ln]h[aeo]|..(mento|ndo|dade|ado|ada|ei)$/,
};

function evidence(tokens: string[], language: Locale, other: Locale): number {
  const candidates = tokens.filter(
    (token) => !AMBIGUOUS.has(fold(token)) && !FUNCTION_WORDS[other].has(fold(token)),
  );
  const isSure = (token: string): boolean =>
    FUNCTION_WORDS[language].has(fold(token)) || EVERYDAY[language].test(token);
  const found = candidates.filter((token) => isSure(token) || SPELLING[language].test(token));
  return found.length > 1 || found.some(isSure) ? found.length : 0;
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
