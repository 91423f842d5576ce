import { hash } from "node:crypto";
import type { ActivityCounts, ActivityLists } from "../../db/insight-tables.ts";
import { WEEK } from "../calendar.ts";
import { sum } from "../figure.ts";
import { type Member, type Progress, progressOf } from "../progress.ts";
import { daysByWeek, type Outcomes, outcomesIn } from "../rates.ts";
import type { Scope } from "../scope.ts";
import { eitherSigns, NO_SIGNS, type Signs } from "../signs.ts";
import { COUNTS, type DayOfUse } from "../use.ts";

/** All that a release reads of one user. It depends on nobody else. */
export type UserWeek = ActivityCounts &
  ActivityLists &
  Signs &
  Outcomes &
  Pick<Progress, "level" | "steps" | "flags"> & { lot: number };

/** Someone who has been away for longer is in no release, so their level is not measured again for ever. */
export const LOOKBACK = 12 * WEEK;

export type Trail = {
  member: Member;
  /** The days on which they wrote, from `LOOKBACK` before the week's end, by persona. */
  activeDays: [personaId: string, days: number[]][];
  /** Of the week itself. */
  use: (DayOfUse & { signs: Signs })[];
};

/** The one that they wrote to most in the week, or else last. */
export function mainPersonaOf({ activeDays, use }: Trail): string | undefined {
  const ranked = activeDays.map(([id, days]) => ({
    id,
    messages: sum(use.map((day) => (day.personaId === id ? day.messages : 0))),
    lastDay: Math.max(...days),
  }));
  return ranked.sort((a, b) => b.messages - a.messages || b.lastDay - a.lastDay)[0]?.id;
}

export function userWeekOf(trail: Trail, scope: Scope, week: number): UserWeek {
  const isInScope = (personaId: string): boolean => scope.personaId === null || personaId === scope.personaId;
  const use = trail.use.filter(({ personaId }) => isInScope(personaId));
  const active = daysByWeek(trail.activeDays.flatMap(([id, days]) => (isInScope(id) ? days : [])));
  const progress = progressOf(trail.member, scope, { first: week, last: week + WEEK - 1 });
  const counts = {} as ActivityCounts;
  for (const name of COUNTS) counts[name] = use.reduce((total, day) => total + day[name], 0);
  return Object.assign(
    counts,
    outcomesIn(week, active, progress),
    use.map(({ signs }) => signs).reduce(eitherSigns, NO_SIGNS),
    {
      errors: use.flatMap((day) => day.errors),
      firstTextMs: use.flatMap((day) => day.firstTextMs),
      wholeReplyMs: use.flatMap((day) => day.wholeReplyMs),
      level: progress.level,
      steps: progress.steps,
      flags: progress.flags,
      lot: Number.parseInt(hash("sha256", `${trail.member.id} ${week}`).slice(0, 8), 16) / 2 ** 32,
    },
  );
}
