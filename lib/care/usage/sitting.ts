import { DAY, HOUR, localDay, localTime, MINUTE, SECOND } from "../../config/clock.ts";

/** A run of the person's own messages, to any persona. */
export type Sitting = { startedAt: Date; lastAt: Date };

/** `lateMs` is the part of `spentMs` between midnight and five. */
export type DayOfUse = { day: string; spentMs: number; lateMs: number; longestSittingMs: number };

/** A longer pause ends a sitting, and is not counted. */
const MAX_PAUSE = 10 * MINUTE;
/** For writing a sitting's first message and reading its last reply. */
const OPENING = MINUTE;
const NIGHT_ENDS = 5 * HOUR;

function sinceMidnight(at: Date, timeZone: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = localTime(at, timeZone)
    .slice(-"HH:MM:SS".length)
    .split(":")
    .map(Number);
  return hours * HOUR + minutes * MINUTE + seconds * SECOND + at.getUTCMilliseconds();
}

export const isLateNight = (at: Date, timeZone: string): boolean => sinceMidnight(at, timeZone) < NIGHT_ENDS;

export function dayBefore(day: string, days: number): string {
  return new Date(Date.parse(day) - days * DAY).toISOString().slice(0, 10);
}

/** The sitting after one more message, and what that adds to each day: two days, if the pause spans midnight. */
export function extendSitting(
  before: Sitting | undefined,
  now: Date,
  timeZone: string,
): { sitting: Sitting; added: DayOfUse[] } {
  const pause = before ? now.getTime() - before.lastAt.getTime() : Infinity;
  // Two instances' clocks may differ a little, either way.
  const continues = before !== undefined && Math.abs(pause) <= MAX_PAUSE;
  const startedAt = continues ? before.startedAt : now;
  const spent = continues ? Math.max(0, pause) : OPENING;
  const clock = sinceMidnight(now, timeZone);
  const spentMs = continues ? Math.min(spent, clock) : spent;
  const day = localDay(now, timeZone);
  const longestSittingMs = Math.min(DAY, now.getTime() - startedAt.getTime() + OPENING);

  const added = [{ day, spentMs, lateMs: clock < NIGHT_ENDS ? spentMs : 0, longestSittingMs }];
  if (spentMs < spent)
    added.push({ day: dayBefore(day, 1), spentMs: spent - spentMs, lateMs: 0, longestSittingMs: 0 });
  return { sitting: { startedAt, lastAt: continues && pause < 0 ? before.lastAt : now }, added };
}
