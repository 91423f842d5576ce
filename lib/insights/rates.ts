import { WEEK, weekOf } from "./calendar.ts";
import type { Progress } from "./progress.ts";

export const RATES = ["sameWeek", "nextWeek", "fourthWeek", "progression"] as const;

export type Rate = (typeof RATES)[number];

/** Whether the user did it, or null if the rate does not ask it of them. */
export type Outcomes = Record<Rate, boolean | null>;

export const LONGEST_RETURN = 4 * WEEK;

/** How many of the days each week had. */
export function daysByWeek(days: number[]): Map<number, number> {
  const weeks = new Map<number, number>();
  for (const day of days) weeks.set(weekOf(day), (weeks.get(weekOf(day)) ?? 0) + 1);
  return weeks;
}

/** A return belongs to the week in which it is due, so a finished week's outcomes never change. */
export function outcomesIn(week: number, active: Map<number, number>, progress: Progress): Outcomes {
  const days = active.get(week) ?? 0;
  return {
    sameWeek: days > 0 ? days > 1 : null,
    nextWeek: active.has(week - WEEK) ? days > 0 : null,
    fourthWeek: active.has(week - LONGEST_RETURN) ? days > 0 : null,
    progression: days > 0 && progress.level !== null ? progress.weeksAdvanced.has(week) : null,
  };
}
