import type { Draft } from "../persona/draft.ts";
import { isMaterial } from "../persona/role.ts";
import type { Gate, ProgressionRules } from "../persona/schema.ts";

export type GateWarning = { at: string; level: number } & (
  | { kind: "noPoints" | "pointsByConfiding" | "lowerGate" }
  | { kind: "impossibleBehaviour" | "confidingBehaviour"; signal: string }
  | { kind: "years"; years: number }
);

const CONFIDING = ["disclosure", "vulnerability"];
// These show only after a lesson or an exercise has been set.
const NEED_MATERIAL = ["practice", "inquiry"];
const BEHAVIOURS_A_DAY = 3;
const LONG_DAYS = 2 * 365;

function fewestDays({ score, activeDays, elapsedDays, behaviours }: Gate, rules: ProgressionRules): number {
  const forBehaviours = Object.values(behaviours).map((count) => count / BEHAVIOURS_A_DAY);
  return Math.max(activeDays, elapsedDays, score / rules.dailyCeiling, ...forBehaviours);
}

/** Gates that nobody can pass, or that only someone who confides can. */
export function findGateWarnings({ definition, pages }: Draft): GateWarning[] {
  const rules = definition.progression;
  const firstMaterial = Math.min(
    ...pages.filter((page) => isMaterial(definition, page)).map(({ level }) => level),
  );
  const canShow = (signal: string, level: number): boolean =>
    !rules.ignores?.includes(signal) && (!NEED_MATERIAL.includes(signal) || firstMaterial < level);
  // A message's points are rounded.
  const earnsBy = (counts: (signal: string) => boolean): boolean =>
    Object.entries(rules.weights).reduce(
      (sum, [signal, weight]) => sum + (canShow(signal, 2) && counts(signal) ? weight : 0),
      0,
    ) >= 0.5;

  const ofWeights: GateWarning[] =
    rules.gates.length === 0 || earnsBy((signal) => !CONFIDING.includes(signal))
      ? []
      : [
          {
            kind: earnsBy(() => true) ? "pointsByConfiding" : "noPoints",
            at: "progression.weights",
            level: 2,
          },
        ];

  const ofGates = rules.gates.flatMap((gate, index): GateWarning[] => {
    const level = index + 2;
    const at = `progression.gates.${index}`;
    const days = fewestDays(gate, rules);
    const isLower = gate.score < (rules.gates[index - 1]?.score ?? 0);
    return [
      ...Object.keys(gate.behaviours).flatMap((signal): GateWarning[] => {
        const place = { at: `${at}.behaviours.${signal}`, level, signal };
        if (!canShow(signal, level)) return [{ kind: "impossibleBehaviour", ...place }];
        return CONFIDING.includes(signal) ? [{ kind: "confidingBehaviour", ...place }] : [];
      }),
      ...(Number.isFinite(days) && days > LONG_DAYS
        ? [{ kind: "years" as const, at: `${at}.score`, level, years: Math.floor(days / 365) }]
        : []),
      ...(isLower ? [{ kind: "lowerGate" as const, at: `${at}.score`, level }] : []),
    ];
  });
  return [...ofWeights, ...ofGates];
}
