import { z } from "zod";
import type { Person } from "../../accounts/people.ts";
import { MINUTE } from "../../config/clock.ts";
import { Problem } from "../../config/problem.ts";
import type { Db } from "../../db/tables.ts";
import type { DayOfUse } from "./sitting.ts";
import { readWeek } from "./store.ts";

export const usageView = z.object({
  days: z.array(z.object({ day: z.iso.date(), minutes: z.int() })).describe("Seven, ending with today."),
  capReached: z.boolean().describe("The daily cap has ended today's chat."),
});

export type UsageView = z.infer<typeof usageView>;

export function hasReachedCap({ dailyCapMinutes }: Person, week: DayOfUse[]): boolean {
  return dailyCapMinutes !== null && (week.at(-1)?.spentMs ?? 0) >= dailyCapMinutes * MINUTE;
}

export async function viewUsage(db: Db, person: Person, now: Date): Promise<UsageView> {
  const week = await readWeek(db, person, now);
  return {
    days: week.map(({ day, spentMs }) => ({ day, minutes: Math.floor(spentMs / MINUTE) })),
    capReached: hasReachedCap(person, week),
  };
}

export async function isCapped(db: Db, person: Person, now: Date): Promise<boolean> {
  return person.dailyCapMinutes !== null && hasReachedCap(person, await readWeek(db, person, now));
}

/** The cap never stands between someone and help. */
export async function requireTimeLeft(db: Db, person: Person, crisis: boolean, now: Date): Promise<void> {
  if (!crisis && (await isCapped(db, person, now))) throw new Problem("daily_cap_reached");
}
