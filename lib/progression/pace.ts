import { DAY, HOUR, MINUTE, SECOND } from "../config/clock.ts";
import type { Pace } from "../config/settings.ts";
import type { ProgressionRules } from "../persona/schema.ts";

const QUICK_SHARE = 0.25;
const QUICK_DAY = SECOND;
const QUICK_GUARDED_HOUR = MINUTE;

const shrink = (threshold: number): number => Math.ceil(threshold * QUICK_SHARE);

function mapValues<T>(record: Record<string, T>, change: (value: T) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

/** The quick pace lets one sitting show several levels. */
export function atPace(rules: ProgressionRules, pace: Pace): ProgressionRules {
  if (pace === "natural") return rules;
  return {
    ...rules,
    dailyCeiling: Number.POSITIVE_INFINITY,
    guards: mapValues(rules.guards, (guard) => ({
      ...guard,
      hours: (guard.hours * QUICK_GUARDED_HOUR) / HOUR,
    })),
    gates: rules.gates.map((gate) => ({
      score: shrink(gate.score),
      activeDays: 1,
      elapsedDays: (gate.elapsedDays * QUICK_DAY) / DAY,
      behaviours: mapValues(gate.behaviours, shrink),
    })),
  };
}
