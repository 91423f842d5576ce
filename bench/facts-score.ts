import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Locale } from "../lib/i18n/locale.ts";
import { words } from "../lib/i18n/words.ts";
import type { Claim } from "../lib/memory/semantic/claim.ts";
import { readClaims } from "../lib/memory/semantic/rules/read-claims.ts";

/** In both fields, "a|b" means either. */
type Label = { category: string; has: string[] };

export type FactCase = { language: Locale; text: string; asked?: string; facts: Label[] };

export type Judged = {
  language: Locale;
  read: (Claim & { isRight: boolean })[];
  labelled: (Label & { isFound: boolean })[];
};

const COMMON = ["name", "family", "pets", "home", "work", "study", "likes", "plans"];
const SENT = { at: new Date("2027-03-10T15:00:00Z"), timeZone: "UTC" };

export const readFactCases = (set: "dev" | "test"): FactCase[] =>
  parse(readFileSync(join(import.meta.dirname, "cases", `facts-${set}.yaml`), "utf8"));

const spaced = (text: string): string => ` ${words(text).join(" ")}`;

const fits = ({ category, text }: Claim, label: Label): boolean =>
  label.category.split("|").includes(category) &&
  label.has.every((entry) =>
    String(entry)
      .split("|")
      .some((word) => spaced(text).includes(spaced(word))),
  );

export function judge({ language, text, asked, facts }: FactCase): Judged {
  const claims = readClaims({ text, language, ...SENT }, { asked: asked ?? null, earlier: [] });
  return {
    language,
    read: claims.map((claim) => ({ ...claim, isRight: facts.some((label) => fits(claim, label)) })),
    labelled: facts.map((label) => ({ ...label, isFound: claims.some((claim) => fits(claim, label)) })),
  };
}

/** A label with alternatives counts under its first category. */
export function tally(
  judged: Judged[],
  only?: string,
): Record<"read" | "right" | "labelled" | "found", number> {
  const read = judged.flatMap((each) => each.read).filter(({ category }) => !only || category === only);
  const labelled = judged
    .flatMap((each) => each.labelled)
    .filter(({ category }) => (only ? [only] : COMMON).includes(category.split("|")[0] ?? ""));
  return {
    read: read.length,
    right: read.filter(({ isRight }) => isRight).length,
    labelled: labelled.length,
    found: labelled.filter(({ isFound }) => isFound).length,
  };
}
