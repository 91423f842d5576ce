import type { Word } from "./clauses.ts";
import type { Trace } from "./state.ts";

const PERSON_WORTH = 0.5;

/** How many of the words the trace has too. */
export function sharedStems(words: Word[], trace: Trace | undefined): number {
  const shared = words.filter(({ stem }) => trace?.stems.includes(stem));
  const worths = new Map(shared.map(({ stem, kind }) => [stem, kind === "person" ? PERSON_WORTH : 1]));
  return [...worths.values()].reduce((sum, worth) => sum + worth, 0);
}

/** Whether a word other than a person is in one of the trace's fields. */
export function sharesField(words: Word[], trace: Trace | undefined): boolean {
  return words.some(
    ({ kind, fields }) => kind !== "person" && fields.some((field) => trace?.fields.includes(field)),
  );
}

export function isLinked(words: Word[], trace: Trace | undefined): boolean {
  return sharedStems(words, trace) > 0 || sharesField(words, trace);
}

/** Both are known to be about something, and not about the same. */
export function clashes(one: Trace, other: Trace | undefined): boolean {
  if (!other || one.fields.length === 0 || other.fields.length === 0) return false;
  return !one.fields.some((field) => other.fields.includes(field));
}
