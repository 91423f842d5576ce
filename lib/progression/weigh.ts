import type { ProgressionRules } from "../persona/schema.ts";
import { SHOWN, type Signal } from "../signals/analyser.ts";
import type { TrustEvent } from "./standing.ts";

/** The signal that earns the persona's `deeperBonus` when it is at its highest yet. */
const DEPTH = "vulnerability";

/** With no signals, as in a crisis, a message neither earns nor loses. */
export function weigh(
  signals: Signal[],
  { at, day }: Pick<TrustEvent, "at" | "day">,
  rules: ProgressionRules,
): TrustEvent {
  const shown = signals.filter(({ name, strength }) => strength >= SHOWN && !rules.ignores?.includes(name));
  const first = (effect: Signal["effect"]): string | null =>
    shown.find((signal) => signal.effect === effect)?.name ?? null;
  const earning = shown.every(({ effect }) => effect === "earns") ? shown : [];

  const sum = earning.reduce((total, { name, strength }) => total + strength * (rules.weights[name] ?? 0), 0);
  const capped = (points: number): number => Math.min(rules.messageCeiling, Math.round(points));
  const depth = earning.find(({ name }) => name === DEPTH)?.strength ?? 0;
  return {
    kind: "message",
    at,
    day,
    points: capped(sum),
    depth,
    pointsIfDeeper: capped(sum + depth * rules.deeperBonus),
    dailyCeiling: Number.isFinite(rules.dailyCeiling) ? rules.dailyCeiling : null,
    behaviours: earning.map(({ name }) => name),
    gaming: first("games"),
    offence: first("offends"),
  };
}
