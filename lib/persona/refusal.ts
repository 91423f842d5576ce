import { Problem, type ProblemCode } from "../config/problem.ts";
import { CATALOGS, type Catalog } from "../i18n/catalog.ts";
import type { Locale } from "../i18n/locale.ts";

export type Fault = keyof Catalog["personaFaults"];

/** Makes the refusal that names a fault, in the user's language. `what` is a place, a limit or a quote. */
export type Refuse = (fault: Fault, what?: string | number) => Problem;

const MAX_QUOTED_LENGTH = 400;

/** Any other fault is in a file that was sent as a card. */
const CODES: Partial<Record<Fault, ProblemCode>> = {
  invalid: "invalid_input",
  picture: "invalid_input",
  minor: "persona_is_minor",
  tooMany: "persona_limit",
  quota: "persona_limit",
  changed: "persona_changed",
  notAuthor: "author_required",
  greetingFixed: "greeting_fixed",
  fileTooLarge: "card_too_large",
  cardTooLarge: "card_too_large",
  personaTooLarge: "card_too_large",
  longList: "card_too_large",
  tooManyEntries: "card_too_large",
};

export const fillIn = (wording: string, what: string | number): string =>
  wording.replace("{what}", () => String(what).slice(0, MAX_QUOTED_LENGTH).toWellFormed());

export function refusalsIn(locale: Locale): Refuse {
  return (fault, what = "") =>
    new Problem(CODES[fault] ?? "not_a_card", {
      detail: fillIn(CATALOGS[locale].personaFaults[fault], what),
    });
}

/** The same for one that does not exist and for one that is someone else's. */
export const noSuchPersona = (): Problem => new Problem("not_found", { detail: "There is no such persona." });

export const inMegabytes = (bytes: number): number => bytes / 1024 / 1024;
