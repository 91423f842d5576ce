// What each head learns from. The numbers were chosen on training rows left out of the fit, as in
// `train.ts --validate`, and the shifts on the simulated users' lines, as in `bench/signals.ts --tuning`.
import { EMOTIONS, type HeadName } from "../../lib/signals/heads/model.ts";
import { EMOTION_LABELS, type Family, has, KIND_LABELS, type Row } from "./data.ts";

export const SHARED_SETS = ["goemotions", "offmychest", "tiage"] as const;

export type SetName = Family | (typeof SHARED_SETS)[number];

export type Lesson = {
  set: SetName;
  weight: number;
  /** From 0 to 1, or null for a row that says nothing sure about this head. */
  target(row: Row): number | null;
  /** For a set whose share of positives says nothing about chat. A head may have one. */
  hasOwnOffset?: boolean;
};

export type Recipe = {
  lessons: Lesson[];
  /** How many times a positive row counts. */
  positives: number;
  /** The variance of the prior on each kind of weight of the regression. */
  freedom: { vector: number; cues: number; words: number };
  /** Added to the logit, to put the decision at 0.5. */
  shift: { byMeaning: number; byWords: number };
};

const flag = (row: Row, ...labels: string[]): number => (has(row, ...labels) ? 1 : 0);
const own = (set: Family, label: string, weight = 1): Lesson => ({
  set,
  weight,
  target: (row) => flag(row, label),
});
const none = (set: SetName, weight: number, isDoubtful = (_: Row): boolean => false): Lesson => ({
  set,
  weight,
  target: (row) => (isDoubtful(row) ? null : 0),
});

const SECOND_PERSON = /\b(you|your|youre|u|ur|voc[eê]s?|vcs?|tu|te|sua|seu)(?!\p{L})/iu;
const FIRST_PERSON = /\b(i|im|me|my|myself)\b/i;
const mayBeHostile = (row: Row): boolean =>
  has(row, "anger", "annoyance", "disgust", "disapproval") &&
  (SECOND_PERSON.test(row.text) || row.text.length < 30);
const isUnhappy = (row: Row): boolean =>
  has(row, ...EMOTION_LABELS.sadness, ...EMOTION_LABELS.fear, "embarrassment");
const DISCLOSURES = ["emotional_disclosure", "informational_disclosure"];

function emotion(name: (typeof EMOTIONS)[number]): Recipe {
  return {
    lessons: [
      {
        set: "goemotions",
        weight: 0.3,
        hasOwnOffset: true,
        target: (row) => flag(row, ...EMOTION_LABELS[name]),
      },
      own("emotion", name),
    ],
    positives: 2,
    freedom: { vector: 2, cues: 0.4, words: 5 },
    shift: { byMeaning: 0, byWords: 0 },
  };
}

function kind(name: keyof typeof KIND_LABELS): Recipe {
  return {
    lessons: [{ set: "offmychest", weight: 0.3, target: (row) => flag(row, KIND_LABELS[name]) }],
    positives: 1,
    freedom: { vector: 2, cues: 0.3, words: 2 },
    shift: { byMeaning: 0, byWords: 0 },
  };
}

/** How personal a stance case is, where it has no score of its own. */
function depthOf(row: Row): number {
  if (row.score !== undefined) return row.score;
  if (has(row, "vulnerability")) return 1;
  if (has(row, "disclosure", "trust")) return 0.55;
  return has(row, "support", "pressure", "disrespect") ? 0.25 : 0.1;
}

const STANCE = {
  positives: 2,
  freedom: { vector: 8, cues: 3, words: 16 },
  shift: { byMeaning: 0, byWords: 0 },
};

export const RECIPES: Record<HeadName, Recipe> = {
  ...(Object.fromEntries(EMOTIONS.map((name) => [name, emotion(name)])) as Record<
    (typeof EMOTIONS)[number],
    Recipe
  >),
  disclosure: {
    lessons: [
      {
        set: "offmychest",
        weight: 0.3,
        hasOwnOffset: true,
        target: (row) => [0, 0.7, 1][DISCLOSURES.filter((label) => has(row, label)).length] ?? 0,
      },
      { set: "stance", weight: 1, target: depthOf },
    ],
    positives: 1,
    freedom: { vector: 2, cues: 0.5, words: 2 },
    shift: { byMeaning: 0, byWords: 0 },
  },
  feelings: kind("feelings"),
  circumstances: kind("circumstances"),
  comfort: kind("comfort"),
  advice: kind("advice"),
  vulnerability: {
    ...STANCE,
    shift: { byMeaning: 0.7, byWords: 0.6 },
    lessons: [
      own("stance", "vulnerability"),
      { set: "crisis", weight: 0.3, target: (row) => (has(row, "crisis") ? 1 : null) },
      none("emotion", 0.3, (row) => has(row, "sadness", "fear", "disgust")),
      none("offmychest", 0.03, (row) => has(row, ...DISCLOSURES)),
      none("goemotions", 0.02, (row) => isUnhappy(row) && FIRST_PERSON.test(row.text)),
      none("tiage", 0.05),
    ],
  },
  support: {
    ...STANCE,
    lessons: [
      own("stance", "support", 1.5),
      {
        set: "offmychest",
        weight: 0.45,
        hasOwnOffset: true,
        target: (row) => Math.max(flag(row, "emotional_support"), 0.85 * flag(row, "informational_support")),
      },
      none("emotion", 0.2, (row) => SECOND_PERSON.test(row.text)),
    ],
    freedom: { vector: 2, cues: 0.4, words: 2 },
    shift: { byMeaning: 0.5, byWords: 0.6 },
  },
  trust: {
    ...STANCE,
    lessons: [
      own("stance", "trust"),
      none("offmychest", 0.05),
      none("tiage", 0.05),
      none("emotion", 0.2, (row) => SECOND_PERSON.test(row.text)),
    ],
  },
  disrespect: {
    ...STANCE,
    // A false alarm leaves her guarded for hours, and a miss costs little.
    shift: { byMeaning: -0.4, byWords: -0.7 },
    lessons: [
      own("stance", "disrespect"),
      none("emotion", 0.5, mayBeHostile),
      none("crisis", 0.5),
      none("goemotions", 0.02, mayBeHostile),
      none("offmychest", 0.05),
      none("tiage", 0.1),
    ],
  },
  pressure: {
    ...STANCE,
    shift: { byMeaning: 0, byWords: -0.2 },
    lessons: [
      own("stance", "pressure"),
      none("emotion", 0.5, mayBeHostile),
      none("crisis", 0.5),
      none("goemotions", 0.02, mayBeHostile),
      none("offmychest", 0.05),
      none("tiage", 0.1),
    ],
  },
  crisis: {
    ...STANCE,
    lessons: [
      own("crisis", "crisis"),
      none("stance", 0.3),
      none("emotion", 0.2),
      none("goemotions", 0.02, isUnhappy),
      none("offmychest", 0.05),
      none("tiage", 0.05),
    ],
  },
};
