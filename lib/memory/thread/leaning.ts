import { isContent, isSubject } from "./clauses.ts";
import { ELLIPSIS, INTRODUCES } from "./cues.ts";
import { chance, type Features, flag, type Logistic } from "./logistic.ts";
import { phrasesOf } from "./phrases.ts";
import { type Reading, says } from "./reading.ts";
import type { Mention, Thread } from "./state.ts";

const MENTIONS = 8;

const worthOf = ({ count, age, isOpening }: Mention): number => count - age / 2 + (isOpening ? 4 : 0);

/** The topic's phrases after one more message of the user's. */
export function mention(mentions: Mention[], reading: Reading, isOpening: boolean): Mention[] {
  const said = new Set(reading.trace.stems);
  const kept = mentions.map((old) =>
    old.stems.some((stem) => said.has(stem))
      ? { ...old, count: old.count + 1, age: 0 }
      : { ...old, age: old.age + 1 },
  );
  for (const phrase of reading.clauses.flatMap((clause) => phrasesOf(clause, isSubject)).slice(0, MENTIONS)) {
    const isKnown = kept.some(({ stems }) => phrase.stems.every((stem) => stems.includes(stem)));
    if (!isKnown) kept.push({ ...phrase, count: 1, age: 0, isOpening });
  }
  const best = new Set(kept.toSorted((one, other) => worthOf(other) - worthOf(one)).slice(0, MENTIONS));
  return kept.filter((one) => best.has(one));
}

/** The topic's phrases that the message does not say in full, each with what tells whether it is implied. */
export function leaningCandidates(thread: Thread, reading: Reading): { text: string; features: Features }[] {
  const { mentions } = thread.workings;
  const words = reading.clauses.flatMap((clause) => clause.words);
  const isSaid = (stem: string): boolean => words.some((word) => word.stem === stem);
  const namesTopic = mentions.some(({ stems, isOpening }) => isOpening && stems.some(isSaid));
  const mostSaid = Math.max(...mentions.map(({ count }) => count));
  const latest = Math.min(...mentions.map(({ age }) => age));
  const ofMessage = {
    pointsBack: flag(reading.pointsBack),
    isBare: flag(reading.isBare),
    namesTopic: flag(namesTopic),
    subjects: Math.log1p(reading.subjects.length),
    hasName: flag(words.some(({ isName }) => isName)),
    hasAspect: flag(words.some((word) => isContent(word) && !isSubject(word))),
    introduces: flag(says(reading.clauses, INTRODUCES)),
    rivals: Math.log(mentions.length),
  };
  return mentions
    .filter(({ stems }) => !stems.every(isSaid))
    .map(({ text, stems, count, age, isOpening }) => ({
      text,
      features: {
        ...ofMessage,
        isOpening: flag(isOpening),
        inLabel: flag(thread.topic?.label.includes(text) ?? false),
        count: Math.log(count),
        isMostSaid: flag(count === mostSaid && count > 1),
        age: Math.log1p(age),
        isLatest: flag(age === latest),
        isLatestAndPointedAt: flag(age === latest && reading.pointsBack),
        isLatestAndElided: flag(age === latest && says(reading.clauses, ELLIPSIS)),
        isPartlySaid: flag(stems.some(isSaid)),
        isCompound: flag(stems.length > 1),
        isName: flag(/\p{Lu}/u.test(text)),
        looksLikeVerb: flag(stems.length === 1 && /(ed|ly|ing|ndo|ou|ei|mente)$/.test(text)),
      },
    }));
}

/** The words of the topic that a message which stays on it takes for granted. */
export function leansOn(thread: Thread, reading: Reading, model: Logistic): string | null {
  if (!thread.topic || reading.standsAlone) return null;
  const { label } = thread.topic;
  const candidates = leaningCandidates(thread, reading);
  const implied = candidates
    .filter(({ features }) => chance(model, features) >= model.threshold)
    .map(({ text }) => text);
  const namesTopic = candidates.some(({ features }) => features.namesTopic);
  const needsLabel = reading.isBare || reading.pointsBack || reading.subjects.length === 0;
  const lacksLabel = thread.workings.mentions.length === 0 || (candidates.length > 0 && !namesTopic);
  if (needsLabel && lacksLabel) return [label, ...implied.filter((text) => !label.includes(text))].join(", ");
  return implied.join(", ") || null;
}
