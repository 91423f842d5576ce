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

// Making one takes many times as long as using it. There are about 600 zones, but each has many spellings.
const MAX_FORMATS = 1000;
const formats = new Map<string, Intl.DateTimeFormat>();

/** What a calendar and a clock say in a time zone, as YYYY-MM-DD HH:MM:SS. */
export function localTime(date: Date, timeZone: string): string {
  let format = formats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
    if (formats.size === MAX_FORMATS) formats.clear();
    formats.set(timeZone, format);
  }
  return format.format(date);
}

/** The calendar day in a time zone, as YYYY-MM-DD. */
export function localDay(date: Date, timeZone: string): string {
  return localTime(date, timeZone).slice(0, -" HH:MM:SS".length);
}

/** From one calendar day to another, both as YYYY-MM-DD. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}
