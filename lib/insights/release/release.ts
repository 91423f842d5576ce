import { hash } from "node:crypto";
import { sum } from "../figure.ts";
import { clamp } from "./clamp.ts";
import { type Cell, familiesFor, K, thresholdOf } from "./groups.ts";
import { MEASURE_NAMES, MEASURES, type MeasureName } from "./measures.ts";
import { noiseFor } from "./noise.ts";
import type { UserWeek } from "./user-week.ts";

/** Noised values, by `nameOf` their cells. What is hidden is absent. */
export type Release = Record<string, number>;

export type Totals = Record<MeasureName, Map<string | number, number>>;

export const nameOf = ([measure, cell]: Cell): string => `${measure}/${cell}`;

export function clampedTotals(users: UserWeek[]): Totals {
  const totals = {} as Totals;
  for (const name of MEASURE_NAMES) {
    const { of, limit } = MEASURES[name];
    const cells = new Map<string | number, number>();
    for (const user of users)
      for (const [cell, amount] of clamp(of(user), limit, user.lot))
        if (amount > 0) cells.set(cell, (cells.get(cell) ?? 0) + amount);
    totals[name] = cells;
  }
  return totals;
}

/** `label` names the week and the scope. */
export function release(users: UserWeek[], topLevel: number, secret: Buffer, label: string): Release {
  const totals = clampedTotals(users);
  const exact = ([measure, cell]: Cell): number => totals[measure].get(cell) ?? 0;
  // A restored backup may release a week again. The same noise on other counts would show the exact change.
  const digest = hash("sha256", JSON.stringify(MEASURE_NAMES.map((name) => [...totals[name]].sort())));
  const drawn = new Map<string, number>();
  const noised = (cell: Cell): number => {
    const name = nameOf(cell);
    const noise = drawn.get(name) ?? noiseFor(secret, `${label} ${digest} ${name}`, MEASURES[cell[0]]);
    drawn.set(name, noise);
    return exact(cell) + noise;
  };

  const published: Release = {};
  for (const family of familiesFor(topLevel)) {
    for (const group of family.groups) {
      const heads = group.heads.map((cell): Cell => [family.counter, cell]);
      if (sum(heads.map(exact)) < K) continue;
      const size = sum(heads.map(noised));
      if (size < thresholdOf(family, group)) continue;
      if (group.sumAs) published[group.sumAs] = size;
      for (const cell of group.shows) published[nameOf(cell)] = noised(cell);
    }
  }
  return published;
}
