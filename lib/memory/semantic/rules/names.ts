import type { Locale, Localized } from "../../../i18n/locale.ts";
import { GLOSSARIES } from "./lists/glossaries.ts";
import { GIVEN_NAMES, NOT_NAMES } from "./lists/names.ts";
import { plain } from "./plain.ts";
import { capitalised } from "./wording.ts";

// Telling a name from any other word, in text that may have no capitals.

const INFLECTED: Localized<RegExp> = {
  en: /(?:\w\wed|\w\wing|\w{3}ly|s)$/,
  pt: /(?:ou|eu|iu|ava|ndo|ram|am|mente|ado|ada|ido|ida|ar|er|ir)$/,
};
const VERB_NEXT: Localized<RegExp> = {
  en: /^ (?:is|has|was|will|does|did|keeps|loves|hates|lives|works|turns|starts|says|got|ate|threw|\w{3,}ed)\b/,
  pt: /^ (?:esta|tem|vai|fez|faz|foi|mora|\w{2,}(?:ou|eu|iu))\b/,
};
const JOINER = /^(?:,? (?:and|e|&)|,) (?:[oa] )?/;

const firstWord = (text: string): string => /^\p{L}[\p{L}'-]*/u.exec(text)?.[0] ?? "";
const isCapitalised = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);
const couldBeName = (word: string): boolean =>
  word.length > 1 && !NOT_NAMES.has(plain(word).replace("'", ""));

const isKnownThing = (word: string): boolean => GLOSSARIES.some((glossary) => glossary.find(word));

export const looksLikeName = (word: string): boolean =>
  GIVEN_NAMES.has(plain(word)) || (isCapitalised(word) && couldBeName(word) && !isKnownThing(word));

/** The name that a text opens with. `isAnnounced` when the words before it ("called") promise one. */
export function nameAt(text: string, language: Locale, isAnnounced = false): string {
  const first = firstWord(text);
  const rest = text.slice(first.length);
  const isSubject =
    !isKnownThing(first) && !INFLECTED[language].test(plain(first)) && VERB_NEXT[language].test(plain(rest));
  if (first.endsWith("'s")) return looksLikeName(first.slice(0, -2)) ? capitalised(first.slice(0, -2)) : "";
  if (!looksLikeName(first) && !(couldBeName(first) && (isAnnounced || isSubject))) return "";
  const surname = /^ d[eoa]s? \p{Lu}\p{Ll}+/u.exec(rest)?.[0];
  if (isAnnounced && surname) return capitalised(first) + surname;
  const second = rest.startsWith(" ") ? firstWord(rest.slice(1)) : "";
  const endsName = isAnnounced && couldBeName(second) && /^[,.]/.test(rest.slice(second.length + 1));
  return capitalised(
    looksLikeName(second) || (endsName && !isCapitalised(first)) ? `${first} ${second}` : first,
  );
}

/** "Pickle and Moe", up to `most` names. */
export function namesAt(text: string, language: Locale, isAnnounced: boolean, most: number): string[] {
  const name = most > 0 && nameAt(text, language, isAnnounced);
  if (!name) return [];
  const rest = text.slice(name.length);
  const joiner = JOINER.exec(rest)?.[0];
  return [name, ...(joiner ? namesAt(rest.slice(joiner.length), language, isAnnounced, most - 1) : [])];
}

const ANNOUNCED: Localized<RegExp> = {
  en: /^(?:'?s name is|,?(?: who| that)?(?: is| are)? (?:named|called)|,? name is|(?:[^,.]{0,40}[,.] ){1,2}(?:(?:he|she|it|they) (?:is|are) (?:called|named)|(?:his|her|their) names? (?:is|are)|(?:i |we )?(?:named|called|call) (?:him|her|them|it))) /,
  pt: /^(?:,?(?: que)? (?:se chamam?|chamam?(?:-se)?|chamad[oa]s?|de nome)|(?:[^,.]{0,40}[,.]? ){1,2}?(?:(?:o )?nome del[ea] e|(?:el[ea] )?(?:se chama|chama-se)|el[ea] chama|(?:dei|botei|coloquei) o nome de)) /,
};
const BESIDE: Localized<RegExp> = { en: /^(?:,| is)? /, pt: /^(?:(?:,| e)? [oa] |,? )/ };
const PAIR = /^, (?:[oa] )?\p{L}+(?:, (?:[oa] )?\p{L}+){0,3} (?:and|e|&) (?:[oa] )?\p{L}+[,.]/u;
const SET_OFF = /^, [oa] \p{L}+[,.]/u;

/** The names given to a person or animal, from the text that follows the word for them. */
export function namesAfter(after: string, language: Locale, isPlural: boolean): string[] {
  const most = isPlural ? 5 : 1;
  const announcement = ANNOUNCED[language].exec(plain(after))?.[0];
  if (announcement) return namesAt(after.slice(announcement.length), language, true, most);
  const gap = BESIDE[language].exec(plain(after))?.[0];
  if (!gap) return [];
  const rest = after.slice(gap.length);
  const isSetOff = isPlural ? PAIR.test(after) : language === "pt" && SET_OFF.test(after);
  if (gap !== " " && !isSetOff && !looksLikeName(firstWord(rest))) return [];
  return namesAt(rest, language, isSetOff, most);
}
