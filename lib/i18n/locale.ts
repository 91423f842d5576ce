export const LOCALES = ["en", "pt"] as const;

export type Locale = (typeof LOCALES)[number];

export type Localized<T = string> = Record<Locale, T>;

/** What `Intl` and the page's `lang` get. */
export const LANGUAGE_TAG: Localized = { en: "en", pt: "pt-BR" };

/** The language as it is written in a country, for dates and times. `Intl` falls back where it knows no such pair. */
export function regionalTag(locale: Locale, country: string | null): string {
  return country ? `${locale}-${country}` : LANGUAGE_TAG[locale];
}

/** Each language's name for itself. */
export const LANGUAGE_NAME: Localized = { en: "English", pt: "Português" };

/** Holds the language of a visitor who has no profile yet. */
export const LOCALE_COOKIE = "perto_locale";

/** Reads "pt", "pt-BR" or "PT_pt". */
export function toLocale(tag: string | undefined): Locale | undefined {
  const language = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LOCALES.find((locale) => locale === language);
}
