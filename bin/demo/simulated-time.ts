import { setTimeout as sleep } from "node:timers/promises";
import { type Clock, DAY, SECOND } from "../../lib/config/clock.ts";
import { draw } from "../../lib/memory/procedural/draw.ts";
import type { Conditions } from "./stand-in.ts";

/** It runs like any clock, and can also leap ahead. */
export type LeapingClock = Clock & { leapTo(time: number): void };

export function leapingClock(start: number): LeapingClock {
  let offset = start - Date.now();
  return {
    now: () => new Date(Date.now() + offset),
    leapTo(time) {
      offset = Math.max(offset, time - Date.now());
    },
  };
}

const FAILURES = [429, 429, 503, 503, 504, 500];
const BAD_DAY_EVERY = 19;
const MS_A_CHARACTER = 8;
/** Real time, in which the engine shows what has come so far. */
const READING_MS = 5;
// A reply's lease lasts ten seconds, and no heartbeat renews it during a leap.
const DAYS = {
  usual: { failing: 0.015, fastest: 0.6 * SECOND, slowest: 3.5 * SECOND },
  bad: { failing: 0.2, fastest: 2 * SECOND, slowest: 6 * SECOND },
};

/** A model's server that takes its time, by the clock alone, and now and then has a bad day. */
export function unsteadyServer(clock: LeapingClock): Conditions {
  let calls = 0;
  return {
    think() {
      const call = calls++;
      const now = clock.now().getTime();
      const { failing, fastest, slowest } =
        DAYS[Math.floor(now / DAY) % BAD_DAY_EVERY === 0 ? "bad" : "usual"];
      clock.leapTo(now + Math.round(fastest + (slowest - fastest) * draw(call, "wait") ** 3));
      if (draw(call, "fails") >= failing) return undefined;
      return FAILURES[Math.floor(draw(call, "how") * FAILURES.length)];
    },
    async write(text) {
      await sleep(READING_MS);
      clock.leapTo(clock.now().getTime() + text.length * MS_A_CHARACTER);
    },
  };
}
