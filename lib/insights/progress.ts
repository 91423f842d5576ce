import { DAY } from "../config/clock.ts";
import { type Days, dayOf, weekOf } from "./calendar.ts";
import type { Scope } from "./scope.ts";

// Times are milliseconds since 1970.

export type Relationship = {
  personaId: string;
  /** It came in an export, so its levels were not earned here. */
  isRestored: boolean;
  /** Those on which the user wrote, under consent. */
  activeDays: number[];
  /** Oldest first, from level 1 at the first meeting. */
  levels: { level: number; at: number }[];
  pausedAt: number[];
};

/** A user who consents to statistics now. */
export type Member = {
  id: string;
  /** Each time that they gave or withdrew that consent, oldest first. */
  choices: { granted: boolean; at: number }[];
  consentsToProgression: boolean;
  relationships: Relationship[];
};

export type Progress = {
  /** When the days end, with the persona that they have gone furthest with. Null if they are in no level figure. */
  level: number | null;
  /** The days that each of that relationship's levels took. */
  steps: { level: number; days: number }[];
  weeksAdvanced: Set<number>;
  /** Within the days. */
  flags: number;
};

/** The different days on which they wrote, within these. */
export function activeDaysOf(
  { relationships }: Member,
  { personaId }: Scope,
  { first, last }: Days,
): number[] {
  const lists = relationships
    .filter((each) => personaId === null || each.personaId === personaId)
    .map(({ activeDays }) => activeDays.filter((day) => day >= first && day <= last));
  return lists.length > 1 ? [...new Set(lists.flat())] : (lists[0] ?? []);
}

export function progressOf(
  { choices, consentsToProgression, relationships }: Member,
  scope: Scope,
  { first, last }: Days,
): Progress {
  const wasConsenting = (time: number): boolean => choices.findLast(({ at }) => at <= time)?.granted ?? false;
  const progress: Progress = { level: null, steps: [], weeksAdvanced: new Set(), flags: 0 };

  for (const { personaId, isRestored, levels, pausedAt } of consentsToProgression ? relationships : []) {
    if (scope.personaId !== null && personaId !== scope.personaId) continue;
    progress.flags += pausedAt.filter(
      (at) => dayOf(at) >= first && dayOf(at) <= last && wasConsenting(at),
    ).length;
    if (isRestored) continue;

    let level: number | null = null;
    const steps: Progress["steps"] = [];
    for (const [index, reached] of levels.entries()) {
      if (dayOf(reached.at) > last) break;
      // A persona may have lost levels since.
      level = Math.min(reached.level, scope.levels.length);
      const before = levels[index - 1];
      if (!before || !wasConsenting(reached.at)) continue;
      progress.weeksAdvanced.add(weekOf(dayOf(reached.at)));
      if (before.level === reached.level - 1 && !steps.some((step) => step.level === reached.level))
        steps.push({ level: reached.level, days: Math.max(0, reached.at - before.at) / DAY });
    }
    if (level === null || level <= (progress.level ?? 0)) continue;
    progress.level = level;
    progress.steps = steps;
  }
  return progress;
}
