import { OPEN_QUESTION, SPEAKS_OF_YOU } from "./cues.ts";
import { emotionIn } from "./emotion.ts";
import { knowsAfterUser } from "./knows.ts";
import { leansOn } from "./leaning.ts";
import type { Models } from "./logistic.ts";
import { chooseMove } from "./moves.ts";
import { addManner, patternOf } from "./pattern.ts";
import { quote } from "./phrases.ts";
import { trackQuestions } from "./questions.ts";
import { beyondTopic, type Reading, says } from "./reading.ts";
import { relevanceOf, withRecent } from "./relevance.ts";
import { isAdrift } from "./shift.ts";
import { tellsLifeEvent } from "./shift-features.ts";
import type { Change, Cosines, Step, Thread } from "./state.ts";
import { absorb, applyMove } from "./topics.ts";

const EMOTION_LIFETIME = 4;

function trackManner(thread: Thread, reading: Reading): Thread {
  const felt = emotionIn(reading.all);
  const emotionLeft = felt ? EMOTION_LIFETIME : Math.max(0, thread.workings.emotionLeft - 1);
  const manners = addManner(thread.workings.manners, reading);
  return {
    ...thread,
    emotion: felt ?? (emotionLeft > 0 ? thread.emotion : "neutral"),
    pattern: patternOf(manners),
    knows: knowsAfterUser(thread, reading),
    workings: { ...thread.workings, emotionLeft, manners },
  };
}

function trackExchange(thread: Thread, reading: Reading): Thread {
  if (reading.isAside) return { ...thread, workings: { ...thread.workings, isInterrupted: true } };
  const questions = reading.clauses.filter(({ isQuestion }) => isQuestion);
  const awaitsAnswer = says(questions, SPEAKS_OF_YOU) && !says(questions, OPEN_QUESTION);
  const workings = withRecent(thread.workings, reading);
  return { ...thread, workings: { ...workings, awaitsAnswer, isInterrupted: false, offer: null } };
}

/** The message that this one goes on from: never an aside, unless it is one itself. */
function parentOf(before: Thread, after: Thread, reading: Reading, change: Change): string | null {
  const { lastId, recent } = before.workings;
  if (change === "aside" || !after.topic) return lastId;
  if (after.topic.id === reading.turn.id) return null;
  if (change === "shift" || change === "return") return after.topic.id;
  return recent.at(-1)?.id ?? after.topic.id;
}

export function afterUser(before: Thread, whole: Reading, cosines: Cosines, models: Models): Step {
  const { turn } = whole;
  const move = chooseMove(before, whole, cosines, models);
  const reading =
    move.kind === "open" && before.topic ? beyondTopic(whole, before.workings.traces.at(-1)) : whole;
  const { thread: moved, change } = applyMove(before, reading, move);
  const opens = moved.topic?.id === turn.id;
  const isKey = opens || tellsLifeEvent(reading);
  // A wrong "still about X" costs more than a missing one.
  const needsNothing = opens || reading.isAside || isAdrift(moved.workings, reading, cosines);
  let thread = reading.isAside ? moved : absorb(moved, reading);
  // Questions go with their topic: answering one after the user has moved on would drag them back.
  if (before.topic && before.topic.id !== moved.topic?.id) thread = { ...thread, unanswered: [] };
  thread = trackExchange(trackManner(trackQuestions(thread, reading, true), reading), reading);
  return {
    thread: isKey ? { ...thread, keyMessage: quote(turn) } : thread,
    note: {
      parentId: parentOf(before, moved, reading, change),
      change,
      relevance: opens ? 1 : relevanceOf(moved, reading, cosines, !reading.isAside),
      isKey,
      topic: thread.topic,
      leansOn: needsNothing ? null : leansOn(moved, reading, models.leaning),
    },
  };
}
