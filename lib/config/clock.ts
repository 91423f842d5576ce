/** The one source of time for domain code. SQL is handed its readings and never calls `now()`. */
export type Clock = { now(): Date };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function systemClock(offsetMs: number): Clock {
  return { now: () => new Date(Date.now() + offsetMs) };
}

export function later(date: Date, ms: number): Date {
  return new Date(date.getTime() + ms);
}

/** The calendar day in a time zone, as YYYY-MM-DD. */
export function localDay(date: Date, timeZone: string): string {
  return date.toLocaleDateString("sv-SE", { timeZone });
}

/** From one calendar day to another, both as YYYY-MM-DD. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}
