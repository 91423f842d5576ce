import { CARRIES_ON, NAMES_A_DAY, SPEAKS_OF_SELF } from "./cues.ts";
import { isLinked } from "./links.ts";
import { chance, type Models } from "./logistic.ts";
import { type Reading, says } from "./reading.ts";
import { isDefinite, meaningFeatures, wordFeatures } from "./shift-features.ts";
import type { Cosines, Workings } from "./state.ts";

const UNRELATED_COSINE = 0.2;
const FAR_COSINE = 0.12;
const RELATED_COSINE = 0.35;

/** The highest cosine to the topic and its latest messages: 1 if a word ties the message to them, null if unknown. */
function nearness({ traces, recent }: Workings, reading: Reading, cosines: Cosines): number | null {
  const near = [...traces.slice(-1), ...recent];
  if (reading.isBare || reading.pointsBack || near.some((other) => isLinked(reading.subjects, other)))
    return 1;
  const known = near.flatMap(({ id }) => cosines.get(id) ?? []);
  return known.length > 0 ? Math.max(...known) : null;
}

/** Something that has nothing to do with what came before, in words or in meaning, even if she had just asked. */
export function breaksAway(workings: Workings, reading: Reading, cosines: Cosines): boolean {
  const { subjects, clauses, trace, asks } = reading;
  const fewest = asks && says(clauses, NAMES_A_DAY) ? 1 : 2;
  if (subjects.length < fewest || trace.fields.length === 0 || says(clauses.slice(0, 1), CARRIES_ON))
    return false;
  // "The coffee is terrible" is the coffee of wherever the talk already is.
  if (isDefinite(reading) && subjects.filter(({ isNoun }) => isNoun).length < 2) return false;
  return (nearness(workings, reading, cosines) ?? 1) < (asks ? FAR_COSINE : UNRELATED_COSINE);
}

/** Nothing ties it to the topic, so it may have changed the subject unnoticed. */
export function isAdrift(workings: Workings, reading: Reading, cosines: Cosines): boolean {
  const { asks, subjects, clauses, trace } = reading;
  const near = nearness(workings, reading, cosines);
  const nouns = subjects.filter(({ isNoun }) => isNoun);
  const namesASide = clauses.some(({ words }) => words.some(({ kind }) => kind === "aspect"));
  // With no noun, "demora quanto" is of the topic, and "ok she's asleep" ends an interruption.
  if (!asks && nouns.length === 0 && (namesASide || workings.isInterrupted)) return !namesASide;
  if (!asks) return (near ?? 0) < RELATED_COSINE;
  if (nouns.length === 0 || (namesASide && !says(clauses, NAMES_A_DAY))) return false;
  return near === null ? trace.fields.length > 0 && says(clauses, SPEAKS_OF_SELF) : near < UNRELATED_COSINE;
}

export function leavesTopic(workings: Workings, reading: Reading, cosines: Cosines, models: Models): boolean {
  const byMeaning = meaningFeatures(workings, reading, cosines);
  const model = byMeaning ? models.shiftByMeaning : models.shiftByWords;
  return chance(model, byMeaning ?? wordFeatures(workings, reading)) >= model.threshold;
}
