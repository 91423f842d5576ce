import { anywhere } from "../../i18n/lists.ts";
import { isSubject } from "./clauses.ts";
import { labelOf } from "./phrases.ts";
import { type Reading, says } from "./reading.ts";
import type { Thread } from "./state.ts";

const KNOWN_SUBJECTS = 8;
const EXPLANATION_SUBJECTS = 4;

const SHOWS_KNOWLEDGE = anywhere(`
  i (already know|know (all |a lot )?about|know (how|what)|studied|teach|speciali[sz]e in), (im|i am) (familiar with|an expert (in|on)), i have a (degree|phd) in
  (?<!nao |nem |nunca |nao eu )(ja sei|sei (tudo |muito |bastante )?sobre|sei (como|o que)|entendo (bem |muito )?de|estudei|dou aulas? de|sou (especialista|formad[ao]) em)
`);

const add = (knows: string[], subject: string | undefined): string[] =>
  subject ? [...knows.filter((known) => known !== subject), subject].slice(-KNOWN_SUBJECTS) : knows;

/** After "I studied pharmacology", or "I already know that" of the topic. */
export function knowsAfterUser(thread: Thread, reading: Reading): string[] {
  const shown = reading.clauses.filter((clause) => !clause.isQuestion && says([clause], SHOWS_KNOWLEDGE));
  if (shown.length === 0) return thread.knows;
  const withoutCue = shown.map((clause) => ({
    ...clause,
    words: clause.words.filter(
      ({ folded }) =>
        !/^(studied|teach|speciali[sz]e|familiar|expert|degree|phd|estudei|aulas?|especialista|formad[ao])$/.test(
          folded,
        ),
    ),
  }));
  return add(thread.knows, labelOf(withoutCue)?.text ?? thread.topic?.label);
}

/** After she answers a question about the topic with some substance. */
export function knowsAfterHer(thread: Thread, reading: Reading, isOnTopic: boolean): string[] {
  const told = reading.clauses
    .filter(({ isQuestion }) => !isQuestion)
    .flatMap(({ words }) => words.filter(isSubject));
  const wasAsked = thread.unanswered.some(({ by }) => by === "user");
  return isOnTopic && wasAsked && told.length >= EXPLANATION_SUBJECTS
    ? add(thread.knows, thread.topic?.label)
    : thread.knows;
}
