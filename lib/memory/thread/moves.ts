import { isSubject } from "./clauses.ts";
import { ASKS_TASTE, GOES_BACK, OPENS_WITH_THEM, SHARES_IT } from "./cues.ts";
import { isLinked } from "./links.ts";
import type { Models } from "./logistic.ts";
import { takesUp } from "./offers.ts";
import { narrowed, type Reading, says } from "./reading.ts";
import { pullOf, strongestPull } from "./returns.ts";
import { breaksAway, leavesTopic } from "./shift.ts";
import type { Cosines, Thread, Trace } from "./state.ts";

/** What a message of the user's does with the topic. */
export type Move =
  { kind: "aside" | "stay" | "open" | "drop" | "take-up" } | { kind: "return"; topicId: string };

const FAINT_PULL = 0.3;
const CLEAR_LEAD = 0.5;
const FIRM_LEAD = 1.3;
const BETTER_COSINE = 0.2;

function goBack(thread: Thread, reading: Reading, cosines: Cosines): Move | null {
  const { traces, isInterrupted } = thread.workings;
  // In "back to the wedding, where do I live?", only the first part says where to.
  const pointer = narrowed(
    reading,
    reading.clauses.filter(({ plain }) => GOES_BACK.test(plain)),
  );
  const byWords = strongestPull(traces, pointer, new Map(), FAINT_PULL);
  const named =
    byWords ?? (reading.standsAlone ? undefined : strongestPull(traces, reading, cosines, FAINT_PULL));
  if (!named && reading.subjects.length > 0) return null;
  // "As I was saying" goes back past the asides if there were any, and otherwise past the last change.
  const target = named ?? (isInterrupted || !thread.topic ? traces.at(-1) : (traces.at(-2) ?? traces.at(-1)));
  return target ? { kind: "return", topicId: target.id } : null;
}

/** With no topic at hand, as after a silence, the last one comes back only if the message needs it. */
function startAfresh(thread: Thread, reading: Reading, cosines: Cosines): Move {
  const { traces, recent } = thread.workings;
  const isPartial = reading.isBare || (reading.pointsBack && reading.label !== null && !reading.greets);
  // After "how old are you?", "why?" goes on from that, and "cure?" from the topic before.
  const needsTopic = isPartial && (recent.length === 0 || reading.label !== null);
  const target = strongestPull(traces, reading, cosines, 1) ?? (needsTopic ? traces.at(-1) : undefined);
  if (target) return { kind: "return", topicId: target.id };
  return { kind: reading.subjects.length > 0 ? "open" : "stay" };
}

/** It never goes back: "where do I live?" asks what is so now, and the old topic may be what was. */
function afterWholeQuestion({ topic, workings }: Thread, { clauses }: Reading): Move {
  const nouns =
    clauses
      .findLast(({ isQuestion }) => isQuestion)
      ?.words.filter((word) => word.isNoun && isSubject(word)) ?? [];
  if (topic && workings.recent.some((trace) => isLinked(nouns, trace))) return { kind: "stay" };
  if (nouns.length > 0) return { kind: "open" };
  return { kind: topic ? "drop" : "stay" };
}

/** Whether the message belongs to an earlier topic, and to the current one not at all. */
function leansBack({ workings }: Thread, earlier: Trace, reading: Reading, cosines: Cosines): boolean {
  const current = workings.traces.at(-1);
  const links = (trace: Trace | undefined): boolean => isLinked(reading.subjects, trace);
  if (reading.pointsBack || links(current) || links(workings.recent.at(-1))) return false;
  const lead = pullOf(earlier, reading, cosines) - pullOf(current, reading, cosines);
  // A word from two messages ago may be only an echo.
  return lead >= (links(workings.recent.at(-2)) ? FIRM_LEAD : CLEAR_LEAD);
}

/** The topic before a passing remark, if a bare question suits it better: "my wifi is awful", then "is there surgery?". */
function pastRemark({ workings }: Thread, reading: Reading, cosines: Cosines): Trace | undefined {
  const [before, remark] = workings.traces.slice(-2);
  if (!before || !remark || !reading.isBare || workings.depth > 1) return undefined;
  // A question is no passing remark.
  if (workings.manners.at(-1) === "questioner") return undefined;
  const lead = (cosines.get(before.id) ?? 0) - (cosines.get(remark.id) ?? 1);
  return lead >= BETTER_COSINE && !isLinked(reading.subjects, remark) ? before : undefined;
}

/** The move, where the wording leaves no doubt. */
export function plainMove(thread: Thread, reading: Reading, cosines: Cosines): Move | null {
  if (reading.isAside) return { kind: "aside" };
  if (takesUp(thread, reading, cosines)) return { kind: "take-up" };
  const back = reading.goesBack ? goBack(thread, reading, cosines) : null;
  if (back) return back;
  if (reading.standsAlone) return afterWholeQuestion(thread, reading);
  const { traces } = thread.workings;
  const earlier = strongestPull(traces.slice(0, -1), reading, cosines, 1);
  if (reading.announcesChange) {
    // "Icelandic horses" is new, though "Icelandic volcanoes" has a word of it.
    const isOld = earlier && (reading.subjects.length < 2 || pullOf(earlier, reading, cosines) > 1);
    if (isOld) return { kind: "return", topicId: earlier.id };
    return { kind: reading.label ? "open" : "drop" };
  }
  const questions = reading.clauses.filter(({ isQuestion }) => isQuestion);
  if (!thread.topic) return startAfresh(thread, reading, cosines);
  if (reading.subjects.length === 0) return { kind: "stay" };
  if (earlier && leansBack(thread, earlier, reading, cosines)) return { kind: "return", topicId: earlier.id };
  const interrupted = pastRemark(thread, reading, cosines);
  if (interrupted) return { kind: "return", topicId: interrupted.id };
  if (reading.isBare && (reading.pointsBack || !says(questions, ASKS_TASTE))) return { kind: "stay" };
  const named = reading.clauses.filter(({ words }) => words.some(isSubject));
  if (named.every(({ plain }) => OPENS_WITH_THEM.test(plain))) return { kind: "stay" };
  // "My aunt has it" brings in a person, and no new subject.
  if (reading.subjects.every(({ kind }) => kind === "person") && says(reading.clauses, SHARES_IT))
    return { kind: "stay" };
  return breaksAway(thread.workings, reading, cosines) ? { kind: "open" } : null;
}

export function chooseMove(thread: Thread, reading: Reading, cosines: Cosines, models: Models): Move {
  const move = plainMove(thread, reading, cosines);
  if (move) return move;
  if (!leavesTopic(thread.workings, reading, cosines, models)) return { kind: "stay" };
  const earlier = strongestPull(thread.workings.traces.slice(0, -1), reading, cosines, 1);
  return earlier ? { kind: "return", topicId: earlier.id } : { kind: "open" };
}
