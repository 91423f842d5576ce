import { DAY, MINUTE } from "../config/clock.ts";
import type { Pace } from "../config/settings.ts";
import type { ProgressionRules } from "../persona/schema.ts";
import type { Signals } from "../signals/read-signals.ts";

export type Standing = {
  level: number;
  score: number;
  activeDays: number;
  firstAt: Date | null;
  lastDay: string | null;
  lastDayPoints: number;
};

/** What one message does to trust. `day` is the user's calendar day. */
export type TrustEvent = { at: Date; day: string; points: number };

export const STRANGERS: Standing = {
  level: 1,
  score: 0,
  activeDays: 0,
  firstAt: null,
  lastDay: null,
  lastDayPoints: 0,
};

const QUICK_SCORE_SHARE = 0.2;

/** Attention earns trust. Confessions earn nothing extra, so nobody is pushed to overshare. */
export function pointsFor(signals: Signals): number {
  if (signals.repeats || signals.substance === 0) return 0;
  return 1 + Number(signals.substance === 1) + Number(signals.asks || signals.picksUp);
}

/** At the quick pace a day of waiting is a minute, so that one sitting shows several levels. */
export function atPace(rules: ProgressionRules, pace: Pace): ProgressionRules {
  if (pace === "natural") return rules;
  return {
    dailyCeiling: Number.POSITIVE_INFINITY,
    gates: rules.gates.map((gate) => ({
      score: Math.ceil(gate.score * QUICK_SCORE_SHARE),
      activeDays: 1,
      elapsedDays: (gate.elapsedDays * MINUTE) / DAY,
    })),
  };
}

/** One step of the fold. Nothing here ever lowers a score or a level, so absence costs nothing. */
export function advance(standing: Standing, event: TrustEvent, rules: ProgressionRules): Standing {
  if (event.points === 0) return standing;
  // Only a later day is new: changing time zone back and forth must not reset the ceiling.
  const isNewDay = standing.lastDay === null || event.day > standing.lastDay;
  const earnedToday = isNewDay ? 0 : standing.lastDayPoints;
  const gain = Math.max(0, Math.min(event.points, rules.dailyCeiling - earnedToday));
  const score = standing.score + gain;
  const activeDays = standing.activeDays + Number(isNewDay);
  const firstAt = standing.firstAt ?? event.at;

  const gate = rules.gates[standing.level - 1];
  const passes =
    gate !== undefined &&
    score >= gate.score &&
    activeDays >= gate.activeDays &&
    event.at.getTime() - firstAt.getTime() >= gate.elapsedDays * DAY;
  return {
    level: standing.level + Number(passes),
    score,
    activeDays,
    firstAt,
    lastDay: isNewDay ? event.day : standing.lastDay,
    lastDayPoints: earnedToday + gain,
  };
}

/** From 0 to 1: how much of the way to the next level is behind, by whichever need is furthest off. */
export function progressToNext(standing: Standing, rules: ProgressionRules, now: Date): number {
  const gate = rules.gates[standing.level - 1];
  if (!gate) return 1;
  const previous = rules.gates[standing.level - 2] ?? { score: 0, activeDays: 0, elapsedDays: 0 };
  const elapsedDays = (now.getTime() - (standing.firstAt ?? now).getTime()) / DAY;
  const reached = { ...standing, elapsedDays };
  const shares = (["score", "activeDays", "elapsedDays"] as const)
    .filter((need) => gate[need] > previous[need])
    .map((need) => (reached[need] - previous[need]) / (gate[need] - previous[need]));
  return Math.max(0, Math.min(1, ...shares));
}
