import type { ProgressionRules } from "../persona/schema.ts";
import { passesGate } from "./gates.ts";
import { sanctionsFor, suspicionAfter } from "./sanctions.ts";
import { isGuarded, isPaused, type Ruling, STRANGERS, type Standing, type TrustEvent } from "./standing.ts";

/** Counted apart from the points, so that kindness late in a long talk is not lost to the daily ceiling. */
const BEHAVIOURS_A_DAY = 3;
const DEEPER_BY = 0.05;

const counts = (standing: Standing, { points, at }: TrustEvent): boolean =>
  points > 0 && !isGuarded(standing, at) && !isPaused(standing, at);

function earn(standing: Standing, event: TrustEvent): Standing {
  // Only a later day is new: changing time zone back and forth must not reset the ceiling.
  const sameDay = standing.today && event.day <= standing.today.day ? standing.today : null;
  const today = sameDay ?? { day: event.day, points: 0, behaviours: {} };
  const points = event.depth >= standing.deepest + DEEPER_BY ? event.pointsIfDeeper : event.points;
  const gain = Math.max(0, Math.min(points, (event.dailyCeiling ?? Number.POSITIVE_INFINITY) - today.points));

  const [ever, daily] = [{ ...standing.behaviours }, { ...today.behaviours }];
  for (const name of event.behaviours) {
    if (event.dailyCeiling !== null && (daily[name] ?? 0) >= BEHAVIOURS_A_DAY) continue;
    for (const tally of [ever, daily]) tally[name] = (tally[name] ?? 0) + 1;
  }
  return {
    ...standing,
    score: standing.score + gain,
    activeDays: standing.activeDays + Number(!sameDay),
    firstAt: standing.firstAt ?? event.at,
    behaviours: ever,
    today: { day: today.day, points: today.points + gain, behaviours: daily },
    deepest: Math.max(standing.deepest, event.depth),
  };
}

/** One step of the fold. Nothing here lowers a score or a level, so absence costs nothing. */
export function apply(standing: Standing, entry: TrustEvent | Ruling): Standing {
  const cleared = STRANGERS.suspicion;
  switch (entry.kind) {
    case "message":
      return {
        ...(counts(standing, entry) ? earn(standing, entry) : standing),
        suspicion: suspicionAfter(standing, entry),
      };
    case "level_reached":
      return { ...standing, level: entry.level };
    case "guarded": {
      const { kind: _, ...guard } = entry;
      return { ...standing, guard };
    }
    case "paused": {
      const { kind: _, ...pause } = entry;
      return { ...standing, pause, suspicion: cleared };
    }
    case "pause_cleared":
      return { ...standing, pause: null, suspicion: cleared };
  }
}

export const replay = (entries: (TrustEvent | Ruling)[]): Standing => entries.reduce(apply, STRANGERS);

/** Takes in a new message. Replaying it and then its rulings gives the same standing under any later rules. */
export function advance(
  before: Standing,
  event: TrustEvent,
  rules: ProgressionRules,
): { standing: Standing; rulings: Ruling[] } {
  const after = apply(before, event);
  const rulings: Ruling[] =
    counts(before, event) && passesGate(after, rules, event.at)
      ? [{ kind: "level_reached", level: after.level + 1 }]
      : sanctionsFor(after, event, rules);
  return { standing: rulings.reduce(apply, after), rulings };
}
