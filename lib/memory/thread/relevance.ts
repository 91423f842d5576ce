import type { Reading } from "./reading.ts";
import { pullOf } from "./returns.ts";
import type { Cosines, Thread, Workings } from "./state.ts";

const RECENT = 3;

/** Under a half for a message that is off the topic, and more the more of the topic it holds. */
export function relevanceOf(thread: Thread, reading: Reading, cosines: Cosines, isOnTopic: boolean): number {
  if (!thread.topic) return 0;
  const pull = Math.min(
    1,
    pullOf(thread.workings.traces.at(-1), reading, cosines) / 2 + (reading.isBare ? 0.5 : 0),
  );
  return Math.round(100 * (isOnTopic ? 0.5 + 0.5 * pull : 0.4 * pull)) / 100;
}

export function withRecent(workings: Workings, reading: Reading): Workings {
  return { ...workings, recent: [...workings.recent, reading.trace].slice(-RECENT) };
}
