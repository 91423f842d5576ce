import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../../lib/config/clock.ts";
import type { Random } from "../../signals/random.ts";
import type { Browser, Turn } from "./browser.ts";
import type { Models } from "./models.ts";

export type Crowd = { browsers: Browser[]; models: Models; random: Random; nextText(): string };

const REPLY_PATIENCE = 30 * SECOND;

/** False when `isDone` was still not so after `patienceMs`. */
export async function waitUntil(
  isDone: () => boolean | Promise<boolean>,
  patienceMs: number,
  everyMs = 50,
): Promise<boolean> {
  const until = performance.now() + patienceMs;
  while (!(await isDone())) {
    if (performance.now() > until) return false;
    await sleep(everyMs);
  }
  return true;
}

/** When each message is due, in milliseconds: so many in all, each at a time of its own drawing. */
export function randomArrivals(random: Random, rate: number, seconds: number): number[] {
  return Array.from({ length: rate * seconds }, () => random() * seconds * SECOND).sort((a, b) => a - b);
}

/**
 * Sends a message at each time, whether or not the server keeps up, from someone who is not waiting for a reply.
 * Resolves once every reply has ended or been given up on.
 */
export async function sendAt(
  { browsers, models, random, nextText }: Crowd,
  dueMs: number[],
): Promise<Turn[]> {
  const turns: Turn[] = [];
  const uncalled = new Set<Turn>();
  models.onReplyCall = (lastMessage) => {
    const calledAt = performance.now();
    const [turn] = [...uncalled]
      .filter(({ text }) => lastMessage.includes(text))
      .sort((a, b) => b.text.length - a.text.length);
    if (turn && uncalled.delete(turn)) turn.calledAt = calledAt;
  };

  const startedAt = performance.now();
  for (const due of dueMs) {
    const early = startedAt + due - performance.now();
    if (early > 0) await sleep(early);
    const turn: Turn = { text: nextText(), sentAt: Math.min(performance.now(), startedAt + due) };
    const free = browsers.filter(({ isWaiting }) => !isWaiting);
    const browser = free[Math.floor(random() * free.length)];
    turns.push(turn);
    uncalled.add(turn);
    if (browser) browser.send(turn);
    else turn.error = "every user was still waiting";
  }
  await waitUntil(() => turns.every(({ endedAt, error }) => endedAt || error), REPLY_PATIENCE);
  for (const turn of turns) {
    if (!turn.endedAt) turn.error ??= "no reply";
    if (!turn.calledAt) turn.error ??= "no call to the model";
  }
  return turns;
}
