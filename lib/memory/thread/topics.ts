import { isContent } from "./clauses.ts";
import { mention } from "./leaning.ts";
import type { Move } from "./moves.ts";
import { phrasesOf } from "./phrases.ts";
import type { Reading } from "./reading.ts";
import type { Change, Thread, Topic, Trace } from "./state.ts";

const PATH_LENGTH = 12;
const SUBTOPICS = 5;
// A topic keeps its first words and its latest, so that it can drift without losing what it was.
const FIRST_STEMS = 6;
const LATEST_STEMS = 6;
const FIRST_FIELDS = 2;
const LATEST_FIELDS = 2;

function keepEnds(old: string[], added: string[], first: number, latest: number): string[] {
  const all = [...new Set([...old, ...added])];
  return [...all.slice(0, first), ...all.slice(first).slice(-latest)];
}

function widen(trace: Trace, added: Trace): Trace {
  return {
    id: trace.id,
    stems: keepEnds(trace.stems, added.stems, FIRST_STEMS, LATEST_STEMS),
    fields: keepEnds(trace.fields, added.fields, FIRST_FIELDS, LATEST_FIELDS),
  };
}

function enter(thread: Thread, topic: Topic, trace: Trace): Thread {
  const path = [...thread.path, topic].slice(-PATH_LENGTH);
  const others = thread.workings.traces.filter(
    ({ id }) => id !== topic.id && path.some((one) => one.id === id),
  );
  return {
    ...thread,
    topic,
    path,
    subtopics: [],
    switches: thread.switches + (thread.path.length > 0 ? 1 : 0),
    workings: { ...thread.workings, traces: [...others, trace], mentions: [], depth: 0 },
  };
}

/** The thread on the topic that the move leads to, before the message's own words are added. */
export function applyMove(thread: Thread, reading: Reading, move: Move): { thread: Thread; change: Change } {
  const { offer, traces } = thread.workings;
  const { turn, label } = reading;
  if (move.kind === "aside") return { thread, change: "aside" };
  if (move.kind === "drop") return { thread: { ...thread, topic: null, subtopics: [] }, change: "shift" };
  if (move.kind === "take-up" && offer)
    return { thread: enter(thread, offer.topic, offer.trace), change: "shift" };
  if (move.kind === "open" && label) {
    const topic = { id: turn.id, label: label.text, at: turn.at.toISOString() };
    // If the last topic was just dropped, that was the change.
    const isChange = thread.topic !== null || (thread.path.length > 0 && thread.workings.recent.length === 0);
    return { thread: enter(thread, topic, reading.trace), change: isChange ? "shift" : "none" };
  }
  if (move.kind === "return" && move.topicId !== thread.topic?.id) {
    const topic = thread.path.find(({ id }) => id === move.topicId);
    const trace = traces.find(({ id }) => id === move.topicId);
    if (topic && trace) {
      const isResumed = trace === traces.at(-1);
      return { thread: isResumed ? { ...thread, topic } : enter(thread, topic, trace), change: "return" };
    }
  }
  return { thread, change: thread.topic && (label || reading.asks) ? "deepens" : "none" };
}

/** Adds the words of a message of the user's to the current topic. */
export function absorb(thread: Thread, reading: Reading): Thread {
  const { topic, workings } = thread;
  const trace = workings.traces.at(-1);
  if (!topic || !trace) return thread;
  const isOpening = topic.id === reading.turn.id;
  const known = trace.stems.slice(0, FIRST_STEMS);
  const added = reading.clauses
    .flatMap((clause) => phrasesOf(clause, isContent))
    .filter(({ text, stems }) => !topic.label.includes(text) && !stems.every((stem) => known.includes(stem)))
    .slice(0, 2)
    .map(({ text }) => text);
  return {
    ...thread,
    subtopics: isOpening
      ? []
      : [...thread.subtopics.filter((text) => !added.includes(text)), ...new Set(added)].slice(-SUBTOPICS),
    workings: {
      ...workings,
      depth: workings.depth + 1,
      traces: [...workings.traces.slice(0, -1), widen(trace, reading.trace)],
      mentions: mention(workings.mentions, reading, isOpening),
    },
  };
}
