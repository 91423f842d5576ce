import type { Locale, Localized } from "../../../i18n/locale.ts";
import { anyOf, entries, plain } from "./plain.ts";

const singulars = (word: string): string[] => [
  word,
  word.replace(/s\b/, ""),
  word.replace(/es\b/, ""),
  word.replace(/ies$/, "y"),
  word.replace(/[oa]es$/, "ao"),
];

/**
 * Words for the same things in both languages. An entry is `dog/puppy=cachorro/cão`, and its first word in
 * each language names it. A Portuguese `@` stands for "o" and "a".
 */
export class Glossary {
  readonly #terms = new Map<string, Localized<string>>();
  readonly #spellings = new Map<string, string>();
  readonly #forms: Localized<string[]> = { en: [], pt: [] };

  constructor(list: string) {
    for (const entry of entries(list)) {
      const [en = [], pt = []] = entry
        .split("=")
        .map((side) =>
          side
            .split("/")
            .flatMap((form) => [...new Set([form.replaceAll("@", "o"), form.replaceAll("@", "a")])]),
        );
      const term = { en: en[0] ?? "", pt: pt[0] ?? "" };
      this.#forms.en.push(...en.map(plain));
      this.#forms.pt.push(...pt.map(plain));
      for (const form of [...en, ...pt]) {
        if (form !== plain(form) && !this.#terms.has(form)) this.#terms.set(form, term);
        if (this.#terms.has(plain(form))) continue;
        this.#terms.set(plain(form), term);
        this.#spellings.set(plain(form), form);
      }
    }
  }

  /** A pattern for any of its words in the singular. */
  one(language: Locale): string {
    return anyOf(this.#forms[language].map((form) => form.replaceAll(" ", "_")).join(" "));
  }

  /** The same, singular or plural. */
  any(language: Locale): string {
    return `(?:${this.one(language)}(?:e?s)?)`;
  }

  find(word: string): Localized<string> | undefined {
    // As typed first, since only the accent tells "avô" from "avó".
    return [word.toLowerCase(), ...singulars(plain(word))].flatMap((form) => this.#terms.get(form) ?? [])[0];
  }

  /** In lower case, with the accents that the user may have left out. */
  spell(word: string): string {
    const typed = word.toLowerCase();
    return typed === plain(word) ? (this.#spellings.get(typed) ?? typed) : typed;
  }
}
