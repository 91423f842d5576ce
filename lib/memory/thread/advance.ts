import { HOUR } from "../../config/clock.ts";
import { trackContradictions } from "./contradictions.ts";
import { onOneScale } from "./cosines.ts";
import { afterHer } from "./her-turn.ts";
import type { Models } from "./logistic.ts";
import { readTurn } from "./reading.ts";
import type { Cosines, Step, Thread, ThreadTurn } from "./state.ts";
import { afterUser } from "./user-turn.ts";
import FITTED from "./weights.json" with { type: "json" };

const LONG_SILENCE = 3 * HOUR;
const COMPARED_TOPICS = 8;

/** The earlier messages, twelve at most, whose cosine to the next one is of use. */
export function comparedIds({ workings }: Thread): string[] {
  const { recent, traces, offer } = workings;
  const compared = [...recent, ...traces.slice(-COMPARED_TOPICS), ...(offer ? [offer.trace] : [])];
  return [...new Set(compared.map(({ id }) => id))];
}

/** A long silence puts the topic down. It stays in the path, where a follow-up can still pick it up. */
function afterSilence(thread: Thread, now: Date): Thread {
  const { lastAt } = thread.workings;
  if (lastAt === null || now.getTime() - Date.parse(lastAt) < LONG_SILENCE) return thread;
  return {
    ...thread,
    topic: null,
    subtopics: [],
    emotion: "neutral",
    pattern: null,
    unanswered: [],
    contradictions: [],
    workings: { ...thread.workings, lastId: null, awaitsAnswer: false, offer: null, manners: [], recent: [] },
  };
}

/** The thread after one more message, and what that message did to it. `models` is for fitting new ones. */
export function advanceThread(
  before: Thread,
  turn: ThreadTurn,
  rawCosines: Cosines,
  models: Models = FITTED,
): Step {
  const reading = readTurn(turn);
  const cosines = onOneScale(rawCosines, turn.language);
  const current = trackContradictions(afterSilence(before, turn.at), reading);
  const { thread, note } =
    turn.role === "user" ? afterUser(current, reading, cosines, models) : afterHer(current, reading, cosines);
  return {
    thread: { ...thread, workings: { ...thread.workings, lastAt: turn.at.toISOString(), lastId: turn.id } },
    note,
  };
}
