import { sum } from "../figure.ts";
import type { Budget } from "../report.ts";
import { DELTA, familiesFor, K } from "./groups.ts";
import { MEASURE_NAMES, MEASURES } from "./measures.ts";
import { deviationOf } from "./noise.ts";

const tidy = (value: number): number => Number(value.toFixed(6));

/** By plain composition: every measure, scope and week adds its own cost. */
export function budgetFor(personas: number, weeks: number): Budget {
  const scopes = personas > 1 ? 2 : 1;
  const measures = MEASURE_NAMES.map((name) => {
    const { epsilon, limit } = MEASURES[name];
    return { name, epsilon, limit, deviation: Number(deviationOf(MEASURES[name]).toFixed(1)) };
  });
  const epsilonPerWeek = tidy(scopes * sum(measures.map(({ epsilon }) => epsilon)));
  const deltaPerWeek = tidy(scopes * familiesFor(1).length * DELTA);
  return {
    k: K,
    epsilonPerWeek,
    deltaPerWeek,
    weeks,
    epsilon: tidy(weeks * epsilonPerWeek),
    delta: Math.min(1, tidy(weeks * deltaPerWeek)),
    scopes,
    measures,
  };
}
