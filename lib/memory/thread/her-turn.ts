import { OPEN_QUESTION } from "./cues.ts";
import { knowsAfterHer } from "./knows.ts";
import { isLinked } from "./links.ts";
import { offerIn } from "./offers.ts";
import { quote } from "./phrases.ts";
import { trackQuestions } from "./questions.ts";
import { type Reading, says } from "./reading.ts";
import { relevanceOf, withRecent } from "./relevance.ts";
import type { Cosines, Step, Thread } from "./state.ts";

/** The user leads: nothing she says moves the topic. */
export function afterHer(before: Thread, reading: Reading, cosines: Cosines): Step {
  const offer = offerIn(before, reading, cosines);
  // A reply may answer first and raise something else after.
  const keepsToSubject = !offer || !before.topic || isLinked(reading.subjects, before.workings.traces.at(-1));
  const awaitsAnswer = !offer && reading.asks && !says(reading.all, OPEN_QUESTION);
  const isOnTopic = before.topic !== null && keepsToSubject && (reading.subjects.length > 0 || awaitsAnswer);
  const thread = trackQuestions(before, reading, keepsToSubject);
  const workings = isOnTopic && !offer ? withRecent(thread.workings, reading) : thread.workings;
  return {
    thread: {
      ...thread,
      knows: knowsAfterHer(before, reading, isOnTopic),
      workings: { ...workings, offer, awaitsAnswer, herLast: quote(reading.turn) },
    },
    note: {
      parentId: before.workings.lastId,
      change: isOnTopic ? "deepens" : offer && before.topic ? "aside" : "none",
      relevance: relevanceOf(before, reading, cosines, isOnTopic),
      isKey: false,
      topic: before.topic,
      leansOn: isOnTopic && reading.pointsBack ? (before.topic?.label ?? null) : null,
    },
  };
}
