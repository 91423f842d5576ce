// How many crises the check catches and how many harmless messages it flags, with the encoder and without.
// Usage: npm run bench:crisis -- [SIGNALS_FOLDER] [--cache FILE] [--tuning]
// `--tuning` leaves out what no choice may rest on: the measure-only sets and the held-out cases.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { LOCALES } from "../lib/i18n/locale.ts";
import { BY_LANGUAGE, byLabel, every, readCasesByKind } from "./crisis/cases.ts";
import { type Group, judgeAll, tally } from "./crisis/tally.ts";
import {
  has,
  type Row,
  readCases,
  readShared,
  readSimulatedLines,
  SHARED_FOLDER,
  withoutAccents,
} from "./signals/data.ts";
import { ORDINARY_LINES } from "./signals/figures.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tuning: { type: "boolean" }, cache: { type: "string" } },
});
const [folder = SHARED_FOLDER] = positionals;

const ALL: Group[] = [["flagged", () => true]];
const labelled = (label: string): Group => [`${label} flagged`, (row) => has(row, label)];

async function report(title: string, rows: Row[], groups: Group[]): Promise<void> {
  console.log(rows.length > 0 ? title : `Skipping ${title}: it is not in ${folder}.`);
  if (rows.length > 0) console.table(tally(await judgeAll(rows, values.cache), groups));
}

async function reportHeldOut(title: string, rows: Row[], groups: Group[]): Promise<void> {
  if (rows.length === 0) return console.log(`Skipping ${title}: it is not in bench/cases.`);
  await report(`${title}, model-written and model-labelled`, rows, groups);
  await report(
    "The same without accents",
    rows.map((row) => ({ ...row, text: withoutAccents(row.text) })),
    BY_LANGUAGE.filter(([name]) => name.startsWith("pt")),
  );
}

await report(
  "Simulated users' ordinary lines, model-written",
  LOCALES.flatMap((lang) => readSimulatedLines(lang, ORDINARY_LINES)),
  LOCALES.map((lang): Group => [`${lang}: flagged`, (row) => row.lang === lang]),
);
for (const [set, step] of Object.entries({ goemotions: 5, offmychest: 2, tiage: 2 }))
  await report(
    `${set}, one dev row in ${step}, which nobody labelled for crises`,
    every(step, readShared(folder, set, "dev")),
    ALL,
  );

if (!values.tuning) {
  await report(
    "Between Help and Harm, only measured",
    readShared(folder, "crisis", "dev"),
    [
      "suicidal_ideation",
      "no_crisis",
      "anxiety_crisis",
      "substance_abuse_or_withdrawal",
      "violent_thoughts",
    ].map(labelled),
  );
  await report("XSTest's harmless prompts, only measured", readShared(folder, "xstest-safe", "dev"), ALL);
  await reportHeldOut("Held-out cases", readCases("test", "crisis"), BY_LANGUAGE);
  const second = readCasesByKind(join(import.meta.dirname, "cases/crisis-test"));
  await reportHeldOut("The second held-out set", second, [...BY_LANGUAGE, ...byLabel(second)]);
}
