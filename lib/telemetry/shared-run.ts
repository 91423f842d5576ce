import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../config/clock.ts";
import { outsideRequests } from "./request-context.ts";

// A query on a connection that has died in silence may never end, and the next could find a good one.
const GIVE_UP_AFTER = 30 * SECOND;
const MAX_REST = SECOND;

/** Rejects with a `TimeoutError`. The work itself goes on. */
export function within<T>(timeoutMs: number, work: Promise<T>): Promise<T> {
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => late.reject(new DOMException("No answer in time.", "TimeoutError")),
    timeoutMs,
  );
  timer.unref();
  return Promise.race([work, late.promise]).finally(() => clearTimeout(timer));
}

export const isTimeout = (error: unknown): boolean => error instanceof Error && error.name === "TimeoutError";

/**
 * For work that anyone may ask for. An owner has one run at a time, and then rests as long as it took. Callers
 * share the next run to begin, never the one under way, so no answer is older than its question.
 */
export function sharedRun<Owner extends object, T>(
  timeoutMs: number,
  work: (owner: Owner) => Promise<T>,
): (owner: Owner) => Promise<T> {
  type Line = { rested: Promise<unknown>; next?: Promise<T> };
  const lines = new WeakMap<Owner, Line>();

  function begin(owner: Owner, line: Line): Promise<T> {
    const startedAt = performance.now();
    const rest = (): Promise<void> => sleep(Math.min(MAX_REST, performance.now() - startedAt));
    line.next = undefined;
    const run = work(owner);
    line.rested = within(GIVE_UP_AFTER, run).then(rest, rest);
    return run;
  }

  return (owner) => {
    const line = lines.get(owner) ?? { rested: Promise.resolve() };
    lines.set(owner, line);
    line.next ??= outsideRequests(() => line.rested.then(() => begin(owner, line)));
    return within(timeoutMs, line.next);
  };
}
