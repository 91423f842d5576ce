import type { Locale } from "../../../i18n/locale.ts";
import { plain } from "./plain.ts";

const SMALL_WORDS = /^(of|the|and|upon|on|d[eoa]s?|e)$/;
const SHORT_NAMES = /^(uk|us|usa|nyc|la|sf|dc|nz|uae|eua|sp|rj|bh|mg|rs|sc|pr|df|poa)$/;

/** A name with the capitals that the user may not have typed. */
export function capitalised(name: string): string {
  if (/\p{Lu}/u.test(name) && (name.length <= 2 || /\p{Ll}/u.test(name))) return name;
  return name
    .toLowerCase()
    .replace(/[\p{L}']+/gu, (word) =>
      SMALL_WORDS.test(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );
}

export const placeName = (place: string): string =>
  capitalised(place).replace(/\p{L}+/gu, (word) =>
    SHORT_NAMES.test(word.toLowerCase()) ? word.toUpperCase() : word,
  );

export const withArticle = (noun: string): string =>
  `${/^(?!uni|eu|ux)[aeiou]/.test(plain(noun)) ? "an" : "a"} ${noun}`;

/** The user's own words, as they read in a note about them. */
export function aboutThem(text: string, language: Locale): string {
  if (language === "en") return text.replace(/\b(my|our)\b/gi, "their").replace(/\b(me|us)\b/g, "them");
  return text
    .replace(
      /(?<!\p{L})(?:[oa]s? )?(meu|minha|noss[oa])(s?)(?!\p{L})/giu,
      (_, owner: string, plural: string) => `${/a$/i.test(owner) ? "a" : "o"}${plural}`,
    )
    .replace(/\bde ([oa]s?) /g, "d$1 ")
    .replace(/\b(?:em|n[oa]) ([oa]s?) /g, "n$1 ")
    .replace(/\bd[oa]s? ([oa]s?) /g, "d$1 ");
}

export const listed = (items: string[], language: Locale): string =>
  new Intl.ListFormat(language === "en" ? "en-GB" : "pt").format(items);
