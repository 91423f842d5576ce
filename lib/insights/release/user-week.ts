import { hash } from "node:crypto";
import type { ActivityCounts, ActivityLists } from "../../db/insight-tables.ts";
import { WEEK } from "../calendar.ts";
import { sum } from "../figure.ts";
import { activeDaysOf, type Member, type Progress, progressOf } from "../progress.ts";
import { daysByWeek, LONGEST_RETURN, type Outcomes, outcomesIn } from "../rates.ts";
import type { Scope } from "../scope.ts";
import { eitherSigns, NO_SIGNS, type Signs } from "../signs.ts";
import { COUNTS, type DayOfUse, NO_COUNTS } from "../use.ts";

/** All that a release reads of one user. It depends on nobody else. */
export type UserWeek = ActivityLists &
  Pick<Progress, "level" | "steps" | "flags"> & {
    counts: ActivityCounts;
    outcomes: Outcomes;
    signs: Signs;
    lot: number;
  };

/** Someone who has been away for longer is in no release, so their level is not measured again for ever. */
export const LOOKBACK = 12 * WEEK;

export type MemberWeek = { member: Member; week: number; use: (DayOfUse & { signs: Signs })[] };

/** The one that they wrote to most in the week, or else last. None for someone who has been away too long. */
export function mainPersonaOf({ member, week, use }: MemberWeek): string | undefined {
  const [first, last] = [week + WEEK - LOOKBACK, week + WEEK - 1];
  const ranked = member.relationships.map(({ personaId, activeDays }) => ({
    personaId,
    messages: sum(use.map((day) => (day.personaId === personaId ? day.messages : 0))),
    lastDay: activeDays.reduce((latest, day) => (day <= last ? Math.max(latest, day) : latest), -1),
  }));
  return ranked
    .filter(({ lastDay }) => lastDay >= first)
    .sort((a, b) => b.messages - a.messages || b.lastDay - a.lastDay)[0]?.personaId;
}

export function userWeekOf({ member, week, use: all }: MemberWeek, scope: Scope): UserWeek {
  const use = all.filter(({ personaId }) => scope.personaId === null || personaId === scope.personaId);
  const last = week + WEEK - 1;
  const active = daysByWeek(activeDaysOf(member, scope, { first: week - LONGEST_RETURN, last }));
  const progress = progressOf(member, scope, { first: week, last });
  const counts = { ...NO_COUNTS };
  for (const day of use) for (const name of COUNTS) counts[name] += day[name];
  const joined = <Item>(of: (day: DayOfUse) => Item[]): Item[] => ([] as Item[]).concat(...use.map(of));
  return {
    counts,
    outcomes: outcomesIn(week, active, progress),
    signs: use.map(({ signs }) => signs).reduce(eitherSigns, NO_SIGNS),
    errors: joined((day) => day.errors),
    firstTextMs: joined((day) => day.firstTextMs),
    wholeReplyMs: joined((day) => day.wholeReplyMs),
    level: progress.level,
    steps: progress.steps,
    flags: progress.flags,
    lot: Number.parseInt(hash("sha256", `${member.id} ${week}`).slice(0, 8), 16) / 2 ** 32,
  };
}
