import { chance, type Models } from "./logistic.ts";
import type { Reading } from "./reading.ts";
import { meaningFeatures, wordFeatures } from "./shift-features.ts";
import type { Cosines, Workings } from "./state.ts";

export function leavesTopic(workings: Workings, reading: Reading, cosines: Cosines, models: Models): boolean {
  const byMeaning = meaningFeatures(workings, reading, cosines);
  const model = byMeaning ? models.shiftByMeaning : models.shiftByWords;
  return chance(model, byMeaning ?? wordFeatures(workings, reading)) >= model.threshold;
}
