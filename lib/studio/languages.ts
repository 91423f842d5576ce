import { detectLanguage } from "../i18n/detect-language.ts";
import type { Locale, Localized } from "../i18n/locale.ts";
import type { Draft } from "../persona/draft.ts";
import { isSame } from "./edits.ts";

/** `main` stands in wherever the other has no text of its own. `shown` is the one being edited. */
export type Languages = { main: Locale; shown: Locale; hasBoth: boolean };

export const otherThan = (language: Locale): Locale => (language === "en" ? "pt" : "en");

function translatedIn(value: unknown): Localized<unknown>[] {
  if (typeof value !== "object" || !value) return [];
  if ("en" in value && "pt" in value) return isSame(value.en, value.pt) ? [] : [value];
  return Object.values(value).flatMap(translatedIn);
}

/** `defaults` are texts that Perto supplied in both languages, and that are no translation of the author's. */
export function languagesOf(draft: Draft, defaults: Draft, locale: Locale): Languages {
  const supplied = translatedIn(defaults);
  const hasBoth = translatedIn(draft).some((text) => !supplied.some((each) => isSame(each, text)));
  const { identity, voice, greeting } = draft.definition;
  const untranslated = [identity, voice, greeting].filter(({ en, pt }) => en === pt);
  const main = detectLanguage(untranslated.map(({ en }) => en.slice(0, 1000)).join(" "), locale);
  return { main, shown: main, hasBoth };
}

/** A text with what was typed in the shown language. An emptied translation falls back on the main text. */
export function retyped<T extends string | string[]>(
  text: Localized<T>,
  typed: T,
  { main, shown, hasBoth }: Languages,
): Localized<T> {
  if (shown !== main) return { ...text, [shown]: typed.length > 0 ? typed : text[main] };
  return hasBoth && !isSame(text.en, text.pt) ? { ...text, [main]: typed } : { en: typed, pt: typed };
}
