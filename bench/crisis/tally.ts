import type { Classifier } from "../../lib/care/crisis/classifier.ts";
import { CRISIS_FROM, scoreCrisis } from "../../lib/care/crisis/score.ts";
import { isCrisis } from "../../lib/care/crisis.ts";
import type { Row } from "../signals/data.ts";
import { embedAll } from "../thread/vectors.ts";

const WAYS = ["with the encoder", "without it", "rules alone"] as const;

export type Verdict = { row: Row } & Record<(typeof WAYS)[number], boolean>;

export type Group = [name: string, isIn: (row: Row) => boolean];

/** `classifierFor` gives another classifier than the shipped one. */
export async function judgeAll(
  rows: Row[],
  cacheFile?: string,
  classifierFor?: (row: Row) => Classifier | undefined,
): Promise<Verdict[]> {
  // The pass without the encoder also learns which texts it would be asked for.
  const wanted: string[] = [];
  const away = async (texts: string[]): Promise<null> => {
    wanted.push(...texts);
    return null;
  };
  const byWords = await Promise.all(rows.map((row) => scoreCrisis(row.text, away, classifierFor?.(row))));
  const vectors = await embedAll(wanted, cacheFile);
  const encode = async (texts: string[]): Promise<number[][]> => texts.map((text) => vectors.get(text) ?? []);
  return Promise.all(
    rows.map(async (row, at) => ({
      row,
      "with the encoder": (await scoreCrisis(row.text, encode, classifierFor?.(row))) >= CRISIS_FROM,
      "without it": (byWords[at] ?? 0) >= CRISIS_FROM,
      "rules alone": isCrisis(row.text),
    })),
  );
}

/** How many of each group were flagged, for `console.table`. */
export function tally(verdicts: Verdict[], groups: Group[]): Record<string, Record<string, string>> {
  return Object.fromEntries(
    groups.map(([name, isIn]) => {
      const members = verdicts.filter(({ row }) => isIn(row));
      const flagged = WAYS.map((way) => [
        way,
        `${members.filter((verdict) => verdict[way]).length}/${members.length}`,
      ]);
      return [name, Object.fromEntries(flagged)];
    }),
  );
}
