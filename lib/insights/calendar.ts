import { DAY } from "../config/clock.ts";
import type { Range } from "./report.ts";

// Inside this folder a day is its number since 1970, in UTC, and a week is the number of its Monday.

export const WEEK = 7;

/** Both days are included. */
export type Days = { first: number; last: number };

export const dayOf = (time: Date | number): number => Math.floor(Number(time) / DAY);

export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** Day 0 was a Thursday. */
export const weekOf = (day: number): number => Math.floor((day + 3) / WEEK) * WEEK - 3;

export const daysIn = ({ from, to }: Range): Days => ({
  first: dayOf(Date.parse(from)),
  last: dayOf(Date.parse(to)),
});

export function everyNth(first: number, last: number, step: number): number[] {
  const length = Math.max(0, Math.floor((last - first) / step) + 1);
  return Array.from({ length }, (_, index) => first + index * step);
}

/** The weeks that have any of these days. */
export const weeksTouching = ({ first, last }: Days): number[] => everyNth(weekOf(first), last, WEEK);

export const finishedWeeks = (days: Days, today: number): number[] =>
  weeksTouching(days).filter((week) => week + WEEK <= today);
