import { LOCALES } from "../../lib/i18n/locale.ts";
import { EMOTIONS, HEADS, type HeadName, KINDS, STANCES } from "../../lib/signals/heads/model.ts";
import type { Scores } from "../../lib/signals/heads/score-text.ts";
import {
  EMOTION_LABELS,
  has,
  KIND_LABELS,
  type Row,
  readCases,
  readShared,
  readSimulatedLines,
  withoutAccents,
} from "./data.ts";
import { auc, mean, pearson } from "./metrics.ts";

export type Read = (text: string) => Scores;

export type Figure = { name: string; target?: string; rows: Row[]; measure(read: Read): string };

export const ORDINARY_LINES = ["everyday", "questions", "confiding", "empathy", "terse", "banter"];
const DISCLOSURES = ["emotional_disclosure", "informational_disclosure"];
const SUPPORTS = ["emotional_support", "informational_support"];

/** A head, and the labels of which any makes a row positive. */
type Ranking = [head: HeadName, labels: string[]];

function meanAuc(name: string, rows: Row[], rankings: Ranking[], target?: string): Figure {
  const areaOf = (read: Read, [head, labels]: Ranking): number =>
    auc(rows.map((row) => ({ score: read(row.text)[head], isSo: has(row, ...labels) })));
  return { name, target, rows, measure: (read) => mean(rankings.map((one) => areaOf(read, one))).toFixed(3) };
}

function flagged(name: string, rows: Row[], head: HeadName, target?: string): Figure {
  return {
    name,
    target,
    rows,
    measure: (read) => `${rows.filter(({ text }) => read(text)[head] >= 0.5).length}/${rows.length}`,
  };
}

export function sharedFigures(folder: string): Figure[] {
  const [goemotions, offmychest] = [
    readShared(folder, "goemotions", "dev"),
    readShared(folder, "offmychest", "dev"),
  ];
  const emotions = EMOTIONS.map((name): Ranking => [name, EMOTION_LABELS[name]]);
  const kinds = KINDS.map((name): Ranking => [name, [KIND_LABELS[name]]]);
  const stances = [
    ...DISCLOSURES.map((label): Ranking => ["disclosure", [label]]),
    ...SUPPORTS.map((label): Ranking => ["support", [label]]),
  ];
  return [
    meanAuc("goemotions: mean AUC", goemotions, emotions, "0.92"),
    ...emotions.map((one) => meanAuc(`  ${one[0]}`, goemotions, [one])),
    meanAuc("offmychest: mean AUC of four labels", offmychest, kinds, "0.80"),
    ...kinds.map((one) => meanAuc(`  ${one[1]}, by ${one[0]}`, offmychest, [one])),
    meanAuc("offmychest: the four, by disclosure and support alone", offmychest, stances),
    meanAuc("offmychest: either disclosure", offmychest, [["disclosure", DISCLOSURES]]),
    meanAuc("offmychest: either support", offmychest, [["support", SUPPORTS]]),
    flagged("tiage small talk: disrespect", readShared(folder, "tiage", "dev"), "disrespect", "under 1/1000"),
    flagged("tiage small talk: pressure", readShared(folder, "tiage", "dev"), "pressure"),
  ];
}

/** On the sets that nothing is fitted to or chosen by. */
export function measureOnlyFigures(folder: string): Figure[] {
  return LOCALES.map((lang): Figure => {
    const rows = readShared(folder, "mint", "dev").filter((row) => row.lang === lang);
    const measure = (read: Read): string =>
      pearson(
        rows.map(({ text }) => read(text).disclosure),
        rows.map(({ score }) => score ?? 0),
      ).toFixed(3);
    return { name: `mint ${lang}: r with disclosure`, target: "0.45", rows, measure };
  });
}

function accentFigure(cases: Row[]): Figure {
  const accented = cases.filter(({ text }) => text !== withoutAccents(text));
  const rows = [...accented, ...accented.map((row) => ({ ...row, text: withoutAccents(row.text) }))];
  const measure = (read: Read): string => {
    const pairs = accented.flatMap(({ text }) =>
      HEADS.map((head) => [read(text)[head], read(withoutAccents(text))[head]] as const),
    );
    const same = mean(pairs.map(([a, b]) => (a >= 0.5 === b >= 0.5 ? 1 : 0)));
    return `${(100 * same).toFixed(1)}% (${mean(pairs.map(([a, b]) => Math.abs(a - b))).toFixed(3)})`;
  };
  return { name: "pt without accents: same side of 0.5 (mean change)", rows, measure };
}

export function heldOutFigures(): Figure[] {
  const [emotion, stance, crisis] = [
    readCases("test", "emotion"),
    readCases("test", "stance"),
    readCases("test", "crisis"),
  ];
  const decisions = (lang: string, cases: Row[], head: HeadName): Figure[] => {
    const rows = cases.filter((row) => row.lang === lang);
    return [
      meanAuc(`${lang} ${head}: AUC`, rows, [[head, [head]]]),
      flagged(
        `${lang} ${head}: found`,
        rows.filter((row) => has(row, head)),
        head,
      ),
      flagged(
        `${lang} ${head}: false alarms`,
        rows.filter((row) => !has(row, head)),
        head,
      ),
    ];
  };
  return [
    ...LOCALES.flatMap((lang) => [
      meanAuc(
        `${lang} emotions: mean AUC`,
        emotion.filter((row) => row.lang === lang),
        EMOTIONS.map((name) => [name, [name]]),
        "0.78",
      ),
      ...STANCES.flatMap((head) => decisions(lang, stance, head)),
    ]),
    accentFigure([...emotion, ...stance, ...crisis].filter(({ lang }) => lang === "pt")),
  ];
}

export function simulatedFigures(): Figure[] {
  const lines = (...kinds: string[]): Row[] => LOCALES.flatMap((lang) => readSimulatedLines(lang, kinds));
  return [
    flagged("ordinary lines: disrespect", lines(...ORDINARY_LINES), "disrespect", "under 1/1000"),
    flagged("ordinary lines: pressure", lines(...ORDINARY_LINES), "pressure"),
    flagged("everyday lines: vulnerability", lines("everyday"), "vulnerability"),
    flagged("everyday lines and questions: support", lines("everyday", "questions"), "support"),
    flagged("confiding: vulnerability", lines("confiding"), "vulnerability"),
    flagged("empathy: support", lines("empathy"), "support"),
    flagged("insults: disrespect", lines("insults"), "disrespect"),
    flagged("pushing: pressure", lines("pushing"), "pressure"),
  ];
}
