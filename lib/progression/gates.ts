import { DAY } from "../config/clock.ts";
import type { Gate, ProgressionRules } from "../persona/schema.ts";
import type { Standing, Tally } from "./standing.ts";

const NO_GATE: Gate = { score: 0, activeDays: 0, elapsedDays: 0, behaviours: {} };

const nextGate = ({ level }: Standing, rules: ProgressionRules): Gate | undefined => rules.gates[level - 1];

const count = (tally: Tally, name: string): number => tally[name] ?? 0;

type Need = { has: number; from: number; to: number };

function needsOf(standing: Standing, gate: Gate, previous: Gate, now: number): Need[] {
  const reached = { ...standing, elapsedDays: (now - (standing.firstAt ?? now)) / DAY };
  return [
    ...(["score", "activeDays", "elapsedDays"] as const).map((need) => ({
      has: reached[need],
      from: previous[need],
      to: gate[need],
    })),
    ...Object.entries(gate.behaviours).map(([name, to]) => ({
      has: count(standing.behaviours, name),
      from: count(previous.behaviours, name),
      to,
    })),
  ];
}

/** After a guard, she needs as long again before she will go any further. */
const isMending = ({ guard }: Standing, now: number): boolean =>
  guard !== null && now < 2 * guard.until - guard.from;

export function passesGate(standing: Standing, rules: ProgressionRules, now: number): boolean {
  const gate = nextGate(standing, rules);
  if (!gate || isMending(standing, now)) return false;
  return needsOf(standing, gate, NO_GATE, now).every(({ has, to }) => has >= to);
}

/** From 0 to 1: the mean of how far along each of the next level's needs is, so that any of them shows. */
export function progressToNext(standing: Standing, rules: ProgressionRules, now: number): number {
  const gate = nextGate(standing, rules);
  if (!gate) return 1;
  const shares = needsOf(standing, gate, rules.gates[standing.level - 2] ?? NO_GATE, now)
    .filter(({ has, from, to }) => to > from || has < to)
    .map(({ has, from, to }) => (to > from ? Math.max(0, Math.min(1, (has - from) / (to - from))) : 0));
  return shares.reduce((sum, share) => sum + share, 0) / Math.max(1, shares.length);
}

/** The behaviours that the next level still lacks. */
export function lacking(standing: Standing, rules: ProgressionRules): string[] {
  return Object.entries(nextGate(standing, rules)?.behaviours ?? {})
    .filter(([name, needed]) => count(standing.behaviours, name) < needed)
    .map(([name]) => name);
}
