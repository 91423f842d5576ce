import type { EventData } from "../db/tables.ts";

// Times are milliseconds since 1970, so that a standing is plain JSON.

/** She keeps her distance, by `levels` at first and by fewer as `until` nears. */
export type Guard = EventData["guarded"];

/** Progression is on hold for gaming. `reason` is an analyser's name. */
export type Pause = EventData["paused"];

/** How many messages showed each behaviour, by its analyser's name. */
export type Tally = Record<string, number>;

export type Standing = {
  /** The highest reached. `levelInEffect` may be lower. */
  level: number;
  score: number;
  activeDays: number;
  firstAt: number | null;
  behaviours: Tally;
  /** The last day on which they earned anything. */
  today: { day: string; points: number; behaviours: Tally } | null;
  /** The most vulnerable that they have been, from 0 to 1. */
  deepest: number;
  /** Gamed messages less honest ones, lately. */
  suspicion: { count: number; at: number };
  /** The latest of each, kept after it ends because the next one builds on it. */
  guard: Guard | null;
  pause: Pause | null;
};

export const STRANGERS: Standing = {
  level: 1,
  score: 0,
  activeDays: 0,
  firstAt: null,
  behaviours: {},
  today: null,
  deepest: 0,
  suspicion: { count: 0, at: 0 },
  guard: null,
  pause: null,
};

/** What one message does to trust, under the weights and pace in force when it was weighed. */
export type TrustEvent = {
  kind: "message";
  at: number;
  /** The user's calendar day. */
  day: string;
  points: number;
  depth: number;
  /** What it earns in place of `points` if `depth` is a new deepest. */
  pointsIfDeeper: number;
  dailyCeiling: number | null;
  behaviours: string[];
  gaming: string | null;
  offence: string | null;
};

/** What is decided once and then stays in the log, whatever happens to the message that led to it. */
export type Ruling =
  | { kind: "level_reached"; level: number }
  | ({ kind: "guarded" } & Guard)
  | ({ kind: "paused" } & Pause)
  | { kind: "pause_cleared" };

export const isGuarded = ({ guard }: Standing, now: number): boolean => guard !== null && now < guard.until;

export const isPaused = ({ pause }: Standing, now: number): boolean => pause !== null && now < pause.until;

/** The level that she acts by. After an offence it comes back one level at a time. */
export function levelInEffect({ level, guard }: Standing, now: number): number {
  if (!guard || now >= guard.until) return level;
  const shareLeft = Math.min(1, (guard.until - now) / (guard.until - guard.from));
  return Math.max(1, level - Math.ceil(guard.levels * shareLeft));
}
