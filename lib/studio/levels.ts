import type { Localized } from "../i18n/locale.ts";
import type { Draft } from "../persona/draft.ts";
import type { Gate } from "../persona/schema.ts";

export const inBoth = (text: string): Localized => ({ en: text, pt: text });

const NO_GATE: Gate = { score: 0, activeDays: 0, elapsedDays: 0, behaviours: {} };
const FIRST_STEP = 50;
const MAX_STEP = 700;

/** Each step is a little longer than the last, up to a point. */
export function gateAfter(last: Gate = NO_GATE): Gate {
  const score = last.score + Math.min(MAX_STEP, FIRST_STEP + last.score);
  const days = Math.min(9, Math.max(1, last.activeDays));
  return {
    score,
    activeDays: last.activeDays + days,
    elapsedDays: last === NO_GATE ? 0 : last.elapsedDays + days,
    behaviours: last.behaviours,
  };
}

function gateBetween(lower: Gate, upper: Gate): Gate {
  const halfway = (need: "score" | "activeDays" | "elapsedDays"): number =>
    Math.ceil((lower[need] + upper[need]) / 2);
  return {
    score: halfway("score"),
    activeDays: halfway("activeDays"),
    elapsedDays: Math.min(upper.elapsedDays, halfway("elapsedDays")),
    behaviours: lower.behaviours,
  };
}

type Reshaping = { levels: Draft["definition"]["levels"]; gates: Gate[]; renumber(level: number): number };

function reshaped({ definition, pages }: Draft, { levels, gates, renumber }: Reshaping): Draft {
  const { romance } = definition;
  return {
    definition: {
      ...definition,
      levels,
      progression: { ...definition.progression, gates },
      ...(romance && { romance: { ...romance, fromLevel: renumber(romance.fromLevel) } }),
    },
    pages: pages.map((page) =>
      renumber(page.level) === page.level ? page : { ...page, level: renumber(page.level) },
    ),
  };
}

/** Pages above it stay with their own level, which is now one higher. */
export function addLevelAfter(draft: Draft, after: number, name: string): Draft {
  const { levels, progression } = draft.definition;
  const [lower, upper] = [progression.gates[after - 2], progression.gates[after - 1]];
  const gate = upper ? gateBetween(lower ?? NO_GATE, upper) : gateAfter(lower);
  return reshaped(draft, {
    levels: levels.toSpliced(after, 0, {
      name: inBoth(name),
      manner: levels[after - 1]?.manner ?? inBoth(""),
    }),
    gates: progression.gates.toSpliced(after - 1, 0, gate),
    renumber: (level) => (level > after ? level + 1 : level),
  });
}

/** Its pages join the level above, so that no secret opens sooner. Those of the last level can only go down. */
export function removeLevel(draft: Draft, removed: number): Draft {
  const { levels, progression } = draft.definition;
  if (levels.length === 1) return draft;
  return reshaped(draft, {
    levels: levels.toSpliced(removed - 1, 1),
    gates: progression.gates.toSpliced(Math.max(0, removed - 2), 1),
    renumber: (level) => Math.min(levels.length - 1, level > removed ? level - 1 : level),
  });
}
