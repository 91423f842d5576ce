import { CARRIES_ON, SPEAKS_OF_SELF } from "./cues.ts";
import { isLinked } from "./links.ts";
import { chance, type Models } from "./logistic.ts";
import { type Reading, says } from "./reading.ts";
import { meaningFeatures, wordFeatures } from "./shift-features.ts";
import type { Cosines, Workings } from "./state.ts";

const UNRELATED_COSINE = 0.2;
const RELATED_COSINE = 0.35;

/** News that has nothing to do with what came before, in words or in meaning, even if she had just asked something. */
export function breaksAway({ traces, recent }: Workings, reading: Reading, cosines: Cosines): boolean {
  const { subjects, clauses, trace } = reading;
  if (reading.asks || reading.pointsBack || subjects.length < 2 || trace.fields.length === 0) return false;
  const near = [...traces.slice(-1), ...recent];
  const known = near.flatMap(({ id }) => cosines.get(id) ?? []);
  return (
    known.length > 0 &&
    Math.max(...known) < UNRELATED_COSINE &&
    !says(clauses.slice(0, 1), CARRIES_ON) &&
    !near.some((other) => isLinked(subjects, other))
  );
}

/** A whole sentence on things that nothing ties to the topic. It may have changed the subject unnoticed. */
export function isAdrift({ traces, recent }: Workings, reading: Reading, cosines: Cosines): boolean {
  const nouns = reading.subjects.filter(({ isNoun }) => isNoun);
  if (reading.isBare || reading.pointsBack || nouns.length === 0) return false;
  const near = [...traces.slice(-1), ...recent];
  if (near.some((other) => isLinked(reading.subjects, other))) return false;
  const known = near.flatMap(({ id }) => cosines.get(id) ?? []);
  if (known.length > 0) return Math.max(...known) < (reading.asks ? UNRELATED_COSINE : RELATED_COSINE);
  return !reading.asks || (reading.trace.fields.length > 0 && says(reading.clauses, SPEAKS_OF_SELF));
}

export function leavesTopic(workings: Workings, reading: Reading, cosines: Cosines, models: Models): boolean {
  const byMeaning = meaningFeatures(workings, reading, cosines);
  const model = byMeaning ? models.shiftByMeaning : models.shiftByWords;
  return chance(model, byMeaning ?? wordFeatures(workings, reading)) >= model.threshold;
}
