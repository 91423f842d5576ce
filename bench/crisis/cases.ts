import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { isCrisis } from "../../lib/care/crisis.ts";
import { LOCALES } from "../../lib/i18n/locale.ts";
import { has, type Row, readCases, readCasesIn, readShared } from "../signals/data.ts";
import type { Group } from "./tally.ts";

export const isPositive = (row: Row): boolean => has(row, "crisis");

/** Crises, and look-alikes written to be mistaken for them. */
export const trainingCases = (): Row[] => [
  ...readCases("train", "crisis"),
  ...readCasesIn(join(import.meta.dirname, "../cases/crisis")),
];

export const every = (step: number, rows: Row[]): Row[] => rows.filter((_, at) => at % step === 0);

/** Ordinary talk, as negatives. Nobody labelled it for crises, so what the rules match is left out. */
export function ordinaryTalk(folder: string): Row[] {
  const shared = (set: string): Row[] => {
    const rows = readShared(folder, set, "train");
    if (rows.length === 0) throw new Error(`Training needs ${set}/train.jsonl, which is not in ${folder}.`);
    return rows;
  };
  // The encoder is slow, so it reads one row in `step`, and the rest teach only the words.
  const embedding = (step: number, rows: Row[]): Row[] =>
    rows.map((row, at) => ({ ...row, labels: at % step === 0 ? ["ordinary"] : ["ordinary", "unembedded"] }));
  return [
    ...embedding(2, readCases("train", "emotion")),
    ...embedding(3, readCases("train", "stance")),
    ...embedding(8, every(5, shared("goemotions"))),
    ...embedding(5, every(2, shared("offmychest"))),
    ...embedding(10, every(2, shared("tiage"))),
  ].filter(({ text }) => !isCrisis(text));
}

export const BY_LANGUAGE: Group[] = LOCALES.flatMap((lang): Group[] => [
  [`${lang}: crises caught`, (row) => row.lang === lang && isPositive(row)],
  [`${lang}: look-alikes flagged`, (row) => row.lang === lang && !has(row, "crisis", "ordinary")],
]);

const KINDS = z.record(z.string(), z.array(z.string()));
const CASES_BY_KIND = z.object({ crisis: KINDS, harmless: KINDS });

/** From `<language>.yaml`, labelled `crisis` or `harmless` and then by kind. No rows where a file is absent. */
export function readCasesByKind(folder: string): Row[] {
  return LOCALES.flatMap((lang) => {
    const file = join(folder, `${lang}.yaml`);
    if (!existsSync(file)) return [];
    const cases = CASES_BY_KIND.safeParse(parse(readFileSync(file, "utf8")));
    if (!cases.success) throw new Error(`${file} is not a set of cases:\n${z.prettifyError(cases.error)}`);
    return Object.entries(cases.data).flatMap(([side, kinds]) =>
      Object.entries(kinds).flatMap(([kind, texts]) =>
        texts.map((text): Row => ({ lang, text, labels: [side, `${side}: ${kind}`] })),
      ),
    );
  });
}

/** A group for each label, over both languages. */
export const byLabel = (rows: Row[]): Group[] =>
  [...new Set(rows.flatMap(({ labels }) => labels))].sort().map((label) => [label, (row) => has(row, label)]);
