import type { Models } from "../../lib/memory/thread/logistic.ts";
import { type Counts, countOutcomes, f1 } from "./data.ts";
import { fitModels, playChats, type Sets, type Thresholds } from "./fitting.ts";
import { changesTopic } from "./play.ts";
import { scoreFollowUps, scoreShifts } from "./scores.ts";
import { NO_VECTORS, type Vectors } from "./vectors.ts";

const FOLDS = 3;
const SHIFT_THRESHOLDS = [0.2, 0.25, 0.3, 0.35];

function split({ cast, tiage, chats }: Sets, keeps: (one: { group: number }) => boolean): Sets {
  return { cast: cast.filter(keeps), tiage: tiage.filter(keeps), chats: chats.filter(keeps) };
}

const SCORERS: Record<keyof Sets, (sets: Sets, vectors: Vectors, models: Models) => Counts> = {
  cast: ({ cast }, vectors, models) => scoreFollowUps(cast, vectors, models),
  tiage: ({ tiage }, vectors, models) => scoreShifts(tiage, vectors, models),
  chats: ({ chats }, vectors, models) =>
    countOutcomes(
      playChats(chats, vectors, models).map((one) => ({ said: changesTopic(one), isSo: one.isSo })),
    ),
};

const add = (one: Counts, other: Counts): Counts => ({
  found: one.found + other.found,
  wrong: one.wrong + other.wrong,
  missed: one.missed + other.missed,
});

const withThreshold = (models: Models, threshold: number): Models => ({
  ...models,
  shiftByWords: { ...models.shiftByWords, threshold },
  shiftByMeaning: { ...models.shiftByMeaning, threshold },
});

export function crossValidate(
  sets: Sets,
  encoded: Vectors,
  thresholds: Thresholds,
): Record<string, unknown>[] {
  const folds = Array.from({ length: FOLDS }, (_, fold) => ({
    models: fitModels(
      split(sets, ({ group }) => group % FOLDS !== fold),
      encoded,
      thresholds,
    ),
    leftOut: split(sets, ({ group }) => group % FOLDS === fold),
  }));
  return Object.entries({ encoder: encoded, words: NO_VECTORS }).flatMap(([by, vectors]) =>
    SHIFT_THRESHOLDS.map((threshold) => {
      const scores = Object.entries(SCORERS).map(([name, score]) => {
        const counts = folds.map(({ models, leftOut }) =>
          score(leftOut, vectors, withThreshold(models, threshold)),
        );
        return [name, f1(counts.reduce(add)).toFixed(3)];
      });
      return { by, threshold, ...Object.fromEntries(scores) };
    }),
  );
}
