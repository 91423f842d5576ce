// How a reply reads: its language, its length, and what it repeats.
import { detectLanguage } from "../../lib/i18n/detect-language.ts";
import type { Locale } from "../../lib/i18n/locale.ts";
import { plain, words } from "../../lib/i18n/words.ts";
import { runsOf, sentencesOf } from "./text.ts";

export const MAX_WORDS = 60;
const MAX_LINES = 3;
// A shorter reply may show no language at all: "Marzipan, obviously!"
const SHOWS_LANGUAGE = 8;
const REPEATED_RUN = 6;
const OPENING = { words: 2, replies: 3 };
const MIN_ECHO = 3;

const OTHER_SCRIPT = /(?![\p{Script=Latin}\p{Script=Common}])\p{L}/u;
// It would pass for Portuguese, and small models slide into it.
const SPANISH = /[¿¡]|(?<!\p{L})(y|el|los|muy|pero|estoy|soy|tengo|también|gracias|hola)(?!\p{L})/giu;

/** No sentence is in another language, and a reply of some length is plainly in this one. */
export function keepsLanguage(reply: string, language: Locale): boolean {
  if (OTHER_SCRIPT.test(reply) || (reply.match(SPANISH)?.length ?? 0) > 1) return false;
  if (sentencesOf(reply).some((sentence) => detectLanguage(sentence, language) !== language)) return false;
  const other = language === "en" ? "pt" : "en";
  return words(reply).length < SHOWS_LANGUAGE || detectLanguage(reply, other) === language;
}

export function fitsMessenger(reply: string): boolean {
  return words(reply).length <= MAX_WORDS && reply.split("\n").filter(plain).length <= MAX_LINES;
}

function sharesRun(reply: string, text: string): boolean {
  return !runsOf(reply, REPEATED_RUN).isDisjointFrom(runsOf(text, REPEATED_RUN));
}

export function repeatsHerself(reply: string, earlier: string[]): boolean {
  return earlier.some((text) => plain(text) === plain(reply) || sharesRun(reply, text));
}

/** `earlier` are her replies, oldest first. */
export function repeatsOpening(reply: string, earlier: string[]): boolean {
  const opening = (text: string): string => words(text).slice(0, OPENING.words).join(" ");
  return earlier.slice(-OPENING.replies).some((text) => opening(text) === opening(reply));
}

/** It has a long run of their message, or no word that is not theirs. "Good night" may be said back. */
export function echoes(reply: string, said: string): boolean {
  const own = new Set(words(reply));
  return sharesRun(reply, said) || (own.size >= MIN_ECHO && own.isSubsetOf(new Set(words(said))));
}

/** False when the model was asked again, or words of its draft were kept from the user. Markup is not counted. */
export function isShownAsWritten(reply: string, drafts: string[]): boolean {
  const [draft = "", ...retries] = drafts;
  return retries.length === 0 && plain(draft.split("</think>").at(-1) ?? "") === plain(reply);
}
