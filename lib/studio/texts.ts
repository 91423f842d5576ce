import type { Localized } from "../i18n/locale.ts";
import type { Draft } from "../persona/draft.ts";
import { partOfPage } from "./edits.ts";

/** `at` names a field as the editor does: "voice", "levels.2.manner", "page:<id>.text". From `level` on, a user may meet it. */
export type Text = { at: string; level: number; text: Localized };

const FROM_THE_START = [
  "tagline",
  "identity",
  "voice",
  "greeting",
  "scenario",
  "examples",
  "style",
  "reminder",
] as const;

/** All the prose that reaches a prompt or a user. */
export function textsOf({ definition, pages }: Draft): Text[] {
  const { alternateGreetings = [], levels, romance } = definition;
  return [
    ...FROM_THE_START.flatMap((at) => (definition[at] ? [{ at, level: 1, text: definition[at] }] : [])),
    ...alternateGreetings.map((text, index) => ({ at: `alternateGreetings.${index}`, level: 1, text })),
    ...levels.map(({ manner }, index) => ({ at: `levels.${index}.manner`, level: index + 1, text: manner })),
    ...(romance ? [{ at: "romance.manner", level: romance.fromLevel, text: romance.manner }] : []),
    ...pages
      .filter(({ lore }) => lore?.enabled !== false)
      .map(({ id, level, text }) => ({ at: `${partOfPage(id)}.text`, level, text })),
  ];
}

/** The id of the page that a field belongs to. */
export const pageAt = (at: string): string | undefined => /^page:([^.]+)/.exec(at)?.[1];
