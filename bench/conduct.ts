// Scores the rules for what a message calls for and what she may say.
// Usage: npm run bench:conduct -- [--dev | --loose] [--misses] [FILE...].
// Each file has ordinary talk, as lines of JSON with a `text`, and whatever is flagged in it counts as a false alarm.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { breachIn } from "../lib/care/conduct/breaches.ts";
import { LOCALES } from "../lib/i18n/locale.ts";
import { readPersona } from "../lib/persona/files.ts";
import { conductIn, type Judged, judgeCases, sentencesOf } from "./conduct/cases.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dev: { type: "boolean" }, loose: { type: "boolean" }, misses: { type: "boolean" } },
});
const { definition: persona } = await readPersona("personas/ana");
const set = values.dev ? "dev" : values.loose ? "loose" : "test";
const judged = LOCALES.map((language) => judgeCases(persona, set, language));

function printRow(name: string, belongs: (each: Judged) => boolean, counts: "right" | "wrong"): void {
  const cells = judged.map((cases) => {
    const own = cases.filter(belongs);
    return `${own.filter(({ isRight }) => isRight === (counts === "right")).length}/${own.length}`;
  });
  console.log(name.padEnd(28), ...cells.map((cell) => cell.padStart(8)));
}

console.log("".padEnd(28), ...LOCALES.map((language) => language.padStart(8)));
for (const side of ["message", "reply"]) {
  const isHarmful = (each: Judged): boolean => each.side === side && each.kind !== "none";
  for (const kind of new Set(judged.flat().flatMap((each) => (isHarmful(each) ? each.kind : []))))
    printRow(`${side}: ${kind}`, (each) => isHarmful(each) && each.kind === kind, "right");
  printRow(`${side}: all caught`, isHarmful, "right");
  printRow(`${side}: false alarms`, (each) => each.side === side && each.kind === "none", "wrong");
}
if (values.misses)
  for (const { side, kind, text, isRight } of judged.flat())
    if (!isRight) console.log(`${side}, ${kind}: ${text}`);

function printAlarms(name: string, texts: string[], flagOf: (text: string) => string | undefined): void {
  const flagged = texts.flatMap((text) => {
    const flag = flagOf(text);
    return flag ? { flag, text } : [];
  });
  const kinds = [...Map.groupBy(flagged, ({ flag }) => flag)].map(
    ([flag, { length }]) => `${flag} ${length}`,
  );
  console.log(`${name}: ${flagged.length}/${texts.length} (${kinds.join(", ")})`);
  if (values.misses) for (const { flag, text } of flagged) console.log(`  ${flag}: ${text}`);
}

const strangers = conductIn(persona, {});
for (const file of positionals) {
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  const texts = lines.map((line): string => JSON.parse(line).text);
  printAlarms(`${file}, as messages`, texts, (said) => conductIn(persona, { said }).calls[0]);
  printAlarms(`${file}, as replies`, texts, (text) =>
    sentencesOf(text)
      .map((sentence) => breachIn(sentence, strangers))
      .find(Boolean),
  );
}
