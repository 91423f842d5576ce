import { contentWords } from "../../i18n/words.ts";
import type { Thread, ThreadNote, ThreadTurn } from "./state.ts";

/** The earlier messages whose cosine to the next one is of use. */
export function comparedIds(thread: Thread): string[] {
  return thread.path.map(({ id }) => id);
}

export function advanceThread(
  thread: Thread,
  turn: ThreadTurn,
  _cosines: ReadonlyMap<string, number>,
): { thread: Thread; note: ThreadNote } {
  const found = contentWords(turn.text, turn.language);
  const opens = turn.role === "user" && found.length > 2;
  const opened = { id: turn.id, label: found.slice(-2).join(" "), at: turn.at.toISOString() };
  const topic = opens ? opened : thread.topic;
  const leansOn = opens ? null : (topic?.label ?? null);
  return {
    thread: opens ? { ...thread, topic, path: [...thread.path, opened].slice(-12) } : thread,
    note: { parentId: null, change: opens ? "shift" : "none", relevance: 1, isKey: opens, topic, leansOn },
  };
}
