import { parseArgs } from "node:util";
import { LOCALES } from "../lib/i18n/locale.ts";
import { CATEGORIES } from "../lib/memory/semantic/claim.ts";
import { type FactCase, type Judged, judge, readFactCases, tally } from "./facts-score.ts";

// How well facts are read with no language model. The held-out cases never show their mistakes.

const { values } = parseArgs({ options: { dev: { type: "boolean" }, errors: { type: "boolean" } } });
if (values.errors && !values.dev) {
  console.error("--errors needs --dev: the held-out cases are not for tuning.");
  process.exit(2);
}

const ratio = (part: number, whole: number): string =>
  whole === 0 ? "-" : `${(part / whole).toFixed(3)} (${part}/${whole})`;

function printRow(label: string, judged: Judged[], category?: string): void {
  const { read, right, labelled, found } = tally(judged, category);
  console.log(`| ${label} | ${ratio(right, read)} | ${ratio(found, labelled)} |`);
}

function printMistakes({ read, labelled }: Judged, { text, asked }: FactCase): void {
  const mistakes = [
    ...read.flatMap(({ category, text, isRight }) => (isRight ? [] : `  wrong  ${category}: ${text}`)),
    ...labelled.flatMap(({ category, has, isFound }) =>
      isFound ? [] : `  missed ${category}: ${has.join(", ")}`,
    ),
  ];
  if (mistakes.length > 0) console.log([asked ? `[${asked}] ${text}` : text, ...mistakes].join("\n"));
}

const cases = readFactCases(values.dev ? "dev" : "test");
const judged = cases.map((each) => {
  const result = judge(each);
  if (values.errors) printMistakes(result, each);
  return result;
});

console.log(
  `\n${cases.length} ${values.dev ? "development" : "held-out"} messages, model-written and model-labelled.`,
);
console.log("Precision counts every fact read. Recall counts the eight common categories.\n");
console.log("| | Precision | Recall |\n|---|---|---|");
printRow("all", judged);
for (const language of LOCALES)
  printRow(
    language,
    judged.filter((each) => each.language === language),
  );
for (const category of CATEGORIES) printRow(category, judged, category);
