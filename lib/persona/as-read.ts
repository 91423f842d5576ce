import type { Locale } from "../i18n/locale.ts";
import { withoutDecorators } from "./decorators.ts";
import { expandMacros, type MacroScope } from "./macros.ts";
import type { Page } from "./schema.ts";

/** A page that she has told, as the user reads it. */
export function pageAsRead(
  { text }: Pick<Page, "text">,
  persona: MacroScope["persona"],
  { name, locale, timeZone }: { name: string; locale: Locale; timeZone: string },
  toldAt: Date,
): string {
  const scope = { persona, userName: name, language: locale, now: toldAt, timeZone, turn: 0 };
  return expandMacros(withoutDecorators(text[locale]), scope);
}
