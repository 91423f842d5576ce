import { isSubject } from "./clauses.ts";
import { ASKS_ADVICE, ASKS_HOW_IT_WENT, SPEAKS_OF_SELF, SPEAKS_OF_YOU, YES_OR_NO } from "./cues.ts";
import { clashes, isLinked, sharedStems } from "./links.ts";
import { labelOf } from "./phrases.ts";
import { type Reading, says, traceOf } from "./reading.ts";
import type { Cosines, Offer, Thread } from "./state.ts";

const ON_TOPIC_COSINE = 0.35;
const TAKEN_UP_MARGIN = 0.2;
const TURNS_AWAY = /^(by the way|btw|anyways?|alias|a proposito|ja agora|enfim)( |$)/;

/** The subject that her message raises, unless it keeps to the topic. */
export function offerIn(thread: Thread, reading: Reading, cosines: Cosines): Offer | null {
  const { turn } = reading;
  const turnsAt = reading.clauses.findLastIndex(({ plain }) => TURNS_AWAY.test(plain));
  const clauses = reading.clauses.slice(Math.max(0, turnsAt));
  const subjects = clauses.flatMap(({ words }) => words.filter(isSubject));
  const label = labelOf(clauses);
  if (!label || subjects.length === 0) return null;
  const trace = traceOf(turn.id, subjects);
  const isAnnounced = turnsAt >= 0 || reading.announcesChange || thread.topic === null;
  const named = clauses.filter(({ words }) => words.some(isSubject));
  const isAboutHer = says(named, SPEAKS_OF_SELF);
  const topic = thread.workings.traces.at(-1);
  if (thread.topic && isLinked(subjects, topic)) return null;
  if (!isAnnounced) {
    if (reading.pointsBack || (cosines.get(topic?.id ?? "") ?? 0) >= ON_TOPIC_COSINE) return null;
    if (!isAboutHer && !clashes(trace, topic)) return null;
  }
  const offered = { id: turn.id, label: label.text, at: turn.at.toISOString() };
  return {
    topic: offered,
    trace,
    isAnnounced,
    isAboutHer,
    asks: clauses.some(({ isQuestion }) => isQuestion),
  };
}

export function takesUp(thread: Thread, reading: Reading, cosines: Cosines): boolean {
  const { offer, traces } = thread.workings;
  if (!offer || reading.announcesChange || reading.goesBack) return false;
  const { subjects, clauses } = reading;
  const topic = thread.topic ? traces.at(-1) : undefined;
  if (isLinked(subjects, topic)) return false;
  if (sharedStems(subjects, offer.trace) >= 1) return true;
  if (reading.asks) {
    const asksOfHer = says(clauses, SPEAKS_OF_YOU) && !says(clauses, ASKS_ADVICE);
    const asksHowItWent = says(clauses, ASKS_HOW_IT_WENT) && thread.workings.manners.at(-1) !== "questioner";
    return offer.isAboutHer && !clashes(reading.trace, offer.trace) && (asksOfHer || asksHowItWent);
  }
  if (isLinked(subjects, offer.trace)) return true;
  const toOffer = cosines.get(offer.trace.id) ?? 0;
  const lead = toOffer - (cosines.get(topic?.id ?? "") ?? 0);
  if (subjects.length > 0 && toOffer >= ON_TOPIC_COSINE && lead >= TAKEN_UP_MARGIN) return true;
  const answers =
    offer.asks && says(reading.all.slice(0, 1), YES_OR_NO) && !clashes(reading.trace, offer.trace);
  return answers && offer.isAnnounced && !reading.isAside;
}
