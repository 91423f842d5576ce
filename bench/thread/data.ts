import { readFileSync } from "node:fs";
import { join } from "node:path";

export type Row = { group: number; context: string[]; text: string; labels?: string[]; rewrite?: string };

export function readRows(folder: string, set: "cast" | "tiage", split: "train" | "dev"): Row[] {
  return readFileSync(join(folder, set, `${split}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const textsOf = (rows: Row[]): string[] => rows.flatMap(({ context, text }) => [...context, text]);

export const isShift = ({ labels }: Row): boolean => labels?.includes("topic_shift") ?? false;

// The stop words that the score is defined with.
const STOP_WORDS = new Set(
  `a about an and are as at be by can could did do does for from had has have he her him his how i if in is it its
  me more my of on or our s she should so some t tell than that the their them there these they this those to us
  was we were what when where which who why will with would you your`.split(/\s+/),
);

function scoredWords(text: string): Set<string> {
  const found = (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).filter((word) => !STOP_WORDS.has(word));
  return new Set(found.map((word) => (word.length > 3 ? word.replace(/s$/, "") : word)));
}

/** The words of a rewrite that are in the row's context and not in its text. */
export function addedWords(row: Row, rewrite: string): string[] {
  const context = scoredWords(row.context.join(" "));
  const own = scoredWords(row.text);
  return [...scoredWords(rewrite)].filter((word) => context.has(word) && !own.has(word));
}

export type Counts = { found: number; wrong: number; missed: number };

export function countOutcomes(outcomes: { said: boolean; isSo: boolean }[]): Counts {
  const count = (said: boolean, isSo: boolean): number =>
    outcomes.filter((one) => one.said === said && one.isSo === isSo).length;
  return { found: count(true, true), wrong: count(true, false), missed: count(false, true) };
}

export const f1 = ({ found, wrong, missed }: Counts): number => (2 * found) / (2 * found + wrong + missed);
