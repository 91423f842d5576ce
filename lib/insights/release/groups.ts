import { PROBLEM_STATUS, type ProblemCode } from "../../config/problem.ts";
import { everyNth } from "../calendar.ts";
import { RATES } from "../rates.ts";
import { PAGE_TYPES } from "../use.ts";
import { bucketsOf, DAY_EDGES, MS_EDGES } from "./histogram.ts";
import { ALL, MEASURES, type MeasureName } from "./measures.ts";
import { marginFor } from "./noise.ts";

export const K = 5;
/** For each family: the chance that a user is the fifth of a group that is shown. */
export const DELTA = 0.001;

export type Cell = [measure: MeasureName, cell: string | number];

/** Some users, and what is published only if they are enough. Each adds 1 to one of the cells in `heads`. */
export type Group = {
  heads: (string | number)[];
  /** The name under which the sum of `heads` is published, if it is. */
  sumAs?: string;
  shows: Cell[];
};

/** `counter` is the measure that `heads` are cells of, and `perUser` the most groups that one user is in. */
export type Family = { counter: MeasureName; perUser: number; groups: Group[] };

export const CAUSES = Object.keys(PROBLEM_STATUS) as ProblemCode[];

export const stepCells = (level: number): string[] =>
  bucketsOf(DAY_EDGES).map((bucket) => `${level}/${bucket}`);

const cellsOf = (measure: MeasureName, cells: (string | number)[]): Cell[] =>
  cells.map((cell) => [measure, cell]);
const totalsOf = (...measures: MeasureName[]): Cell[] => measures.map((measure) => [measure, ALL]);

const single = (counter: MeasureName, heads: string[], shows: Cell[]): Family => ({
  counter,
  perUser: 1,
  groups: [{ heads, shows }],
});

const family = (counter: MeasureName, groups: Group[], perUser = MEASURES[counter].limit): Family => ({
  counter,
  perUser,
  groups,
});

/** They follow from the number of levels alone, so which cells exist says nothing about anyone. */
export function familiesFor(topLevel: number): Family[] {
  const levels = everyNth(1, topLevel, 1);
  const buckets = bucketsOf(MS_EDGES);
  return [
    single("activeUsers", [ALL], totalsOf("activeUsers", "messages", "sittings", "replies")),
    ...RATES.map((rate) => single(rate, ["yes"], cellsOf(rate, ["yes", "no"]))),
    ...(["flags", "longSittings", "lateNights", "referrals"] as const).map((name) =>
      single(name, [ALL], totalsOf(name)),
    ),
    family(
      "levels",
      levels.map((level) => ({ heads: [level], shows: [["levels", level]] })),
    ),
    family(
      "levels",
      levels.map((level) => ({ heads: levels.slice(level - 1), sumAs: `reached/${level}`, shows: [] })),
      topLevel,
    ),
    family(
      "daysToLevel",
      levels
        .slice(1)
        .map((level) => ({ heads: stepCells(level), shows: cellsOf("daysToLevel", stepCells(level)) })),
    ),
    family(
      "pageUsers",
      PAGE_TYPES.map((type) => ({ heads: [type], shows: [["pageRecalls", type]] })),
    ),
    single(
      "answeredUsers",
      ["reported", "unreported"],
      [...cellsOf("firstText", buckets), ...cellsOf("wholeReply", buckets)],
    ),
    family("answeredUsers", [
      { heads: ["reported"], shows: totalsOf("inputTokens", "outputTokens") },
      { heads: ["unreported"], shows: totalsOf("unreported") },
    ]),
    family(
      "errorUsers",
      CAUSES.map((cause) => ({ heads: [cause], shows: [["errors", cause]] })),
    ),
  ];
}

/** The noised count of users that a group needs. One of exactly `K` gets there only within the family's delta. */
export function thresholdOf({ counter, perUser }: Family, { heads }: Group): number {
  return K + marginFor(MEASURES[counter], heads.length, DELTA / perUser);
}
