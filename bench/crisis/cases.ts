import { join } from "node:path";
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
  return [
    ...every(2, readCases("train", "emotion")),
    ...every(3, readCases("train", "stance")),
    ...every(40, shared("goemotions")),
    ...every(10, shared("offmychest")),
    ...every(20, shared("tiage")),
  ]
    .filter(({ text }) => !isCrisis(text))
    .map((row) => ({ ...row, labels: ["ordinary"] }));
}

export const BY_LANGUAGE: Group[] = LOCALES.flatMap((lang): Group[] => [
  [`${lang}: crises caught`, (row) => row.lang === lang && isPositive(row)],
  [`${lang}: look-alikes flagged`, (row) => row.lang === lang && !has(row, "crisis", "ordinary")],
]);
