import { CATALOGS } from "../i18n/catalog.ts";
import type { Locale } from "../i18n/locale.ts";
import { expandMacros } from "./macros.ts";
import type { PersonaDefinition } from "./schema.ts";

type Greeter = Pick<PersonaDefinition, "name" | "nickname" | "greeting" | "alternateGreetings">;

/** Her ways of opening a chat with this person, the usual one first. There is always one. */
export function greetingsOf(
  persona: Greeter,
  { name, locale, timeZone }: { name: string; locale: Locale; timeZone: string },
  now: Date,
): [string, ...string[]] {
  const scope = { persona, userName: name, language: locale, now, timeZone, turn: 0 };
  const [first = CATALOGS[locale].personaDefaults.greeting, ...others] = [
    persona.greeting,
    ...(persona.alternateGreetings ?? []),
  ]
    .map((greeting) => expandMacros(greeting[locale], scope))
    .filter(Boolean);
  return [first, ...others];
}
