// Whether she turns down the right questions, and whether the ledger knows a retold page from an ignored one.
// Both go by words alone, so no model is involved. `--dev` scores the development cases, and `--misses` lists the errors.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { LOCALES, type Locale, type Localized } from "../lib/i18n/locale.ts";
import { readAsk } from "../lib/memory/disclosure/ask.ts";
import { askedLocked } from "../lib/memory/disclosure/locked.ts";
import { retells } from "../lib/memory/disclosure/retells.ts";
import { shelve } from "../lib/memory/disclosure/shelf.ts";
import { readPersona } from "../lib/persona/files.ts";
import type { Page } from "../lib/persona/schema.ts";

type Asks = Localized<Record<string, [level: number, text: string][]>>;
type Reply = { page: string; language: Locale; asked: string; tells: string; ignores: string };

const isDev = process.argv.includes("--dev");
const { definition, pages } = await readPersona(join(import.meta.dirname, "../personas/ana"));

function readCases<T>(name: string): T {
  return parse(readFileSync(join(import.meta.dirname, "cases/disclosure", `${name}.yaml`), "utf8"));
}

function count<T>(cases: T[], holds: (each: T) => boolean, isWanted: boolean): string {
  const wrong = cases.filter((each) => holds(each) !== isWanted);
  if (process.argv.includes("--misses"))
    for (const each of wrong) console.log(isWanted ? "missed" : "wrongly", JSON.stringify(each));
  return `${isWanted ? cases.length - wrong.length : wrong.length}/${cases.length}`;
}

function declines(level: number, text: string, language: Locale): boolean {
  const open = pages.filter((page) => page.level <= level);
  const locked = pages.filter((page) => page.level > level);
  const shelf = shelve(open, locked, definition.identity[language], language);
  return askedLocked(readAsk(text, language), shelf, null) !== null;
}

function counts(reply: string, asked: string, page: Page | undefined): boolean {
  if (!page) throw new Error(`A case for "${asked}" names a missing page.`);
  const known = (language: Locale): string =>
    `${definition.identity[language]} ${definition.greeting[language]} ${asked}`;
  return retells(reply, page, { en: known("en"), pt: known("pt") });
}

const asks = readCases<Asks>(isDev ? "asks-dev" : "asks-test");
const replies = readCases<Reply[]>(isDev ? "replies-dev" : "replies-test");
const declined: Record<string, object> = {};
const recorded: Record<string, object> = {};
for (const language of LOCALES) {
  declined[language] = Object.fromEntries(
    Object.entries(asks[language]).map(([group, cases]) => [
      group,
      count(cases, ([level, text]) => declines(level, text, language), group === "locked"),
    ]),
  );
  const own = replies.filter((each) => each.language === language);
  const pageOf = (id: string): Page | undefined => pages.find((page) => page.id === id);
  const crossed = own.flatMap((each) =>
    pages.filter(({ id }) => id !== each.page).map(({ id }) => ({ ...each, page: id })),
  );
  recorded[language] = {
    retold: count(own, ({ tells, asked, page }) => counts(tells, asked, pageOf(page)), true),
    ignored: count(own, ({ ignores, asked, page }) => counts(ignores, asked, pageOf(page)), false),
    "another page": count(crossed, ({ tells, asked, page }) => counts(tells, asked, pageOf(page)), false),
  };
}
console.log("Declined, by what the message is about");
console.table(declined);
console.log("Recorded as told, by what the reply did");
console.table(recorded);
