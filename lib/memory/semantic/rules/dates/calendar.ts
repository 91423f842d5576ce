import type { DateTime } from "luxon";
import type { Localized } from "../../../../i18n/locale.ts";
import { entries } from "../plain.ts";

export type Unit =
  "day" | "morning" | "afternoon" | "evening" | "night" | "weekend" | "week" | "month" | "year";

/** A stretch of time, and a day in it. */
export type Period = { day: DateTime; unit: Unit };

export const MONTHS: Localized<string[]> = {
  en: entries(
    `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`,
  ),
  pt: entries("janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro"),
};

export const WEEKDAYS: Localized<string[]> = {
  en: entries("monday tues(?:day)? wednesday thurs(?:day)? fri(?:day)? saturday sunday"),
  pt: entries("segunda terca quarta quinta sexta sabado domingo"),
};

/** Counting from one. */
export const placeIn = (names: string[], said: string): number =>
  names.findIndex((name) => new RegExp(`^${name}$`).test(said)) + 1;

/** The nearest such weekday in that direction, other than today. */
export function weekdayFrom(today: DateTime, weekday: number, isPast: boolean): DateTime {
  const ahead = (weekday - today.weekday + 7) % 7;
  return today.plus({ days: isPast ? ahead - 7 : ahead || 7 });
}

/** The nearest such day in that direction, today included. Null when no month has it, like 31 April. */
export function dayFrom(
  today: DateTime,
  day: number,
  month: number | null,
  isPast: boolean,
): DateTime | null {
  // 29 February can be eight years off.
  for (let step = 0; step <= 8; step++) {
    const count = isPast ? -step : step;
    const first = today.startOf("month");
    const start = month ? first.set({ month }).plus({ years: count }) : first.plus({ months: count });
    const candidate = start.plus({ days: day - 1 });
    if (candidate.month === start.month && (isPast ? candidate <= today : candidate >= today))
      return candidate;
  }
  return null;
}

export function monthFrom(today: DateTime, month: number, isPast: boolean): DateTime {
  const ahead = (month - today.month + 12) % 12;
  return today.startOf("month").plus({ months: isPast && ahead > 0 ? ahead - 12 : ahead });
}

export function dayOf({ day, unit }: Period): DateTime | null {
  if (unit === "week" || unit === "month" || unit === "year") return null;
  return unit === "weekend" ? day.set({ weekday: 6 }) : day;
}

export function lastDayOf({ day, unit }: Period): DateTime {
  if (unit === "weekend") return day.endOf("week");
  return unit === "week" || unit === "month" || unit === "year" ? day.endOf(unit) : day;
}

/** A period in words, and the preposition that it takes when it says when. */
export function wordPeriod(
  { day, unit }: Period,
  language: keyof typeof MONTHS,
): [preposition: string, name: string] {
  const first = unit === "week" ? day.startOf("week") : (dayOf({ day, unit }) ?? day);
  const say = (format: string): string => first.setLocale(language).toFormat(format);
  if (language === "en") {
    if (unit === "year" || unit === "month") return ["in", say(unit === "year" ? "yyyy" : "MMMM yyyy")];
    const date = say("d MMMM yyyy");
    return [unit === "week" ? "in" : "on", unit === "day" ? date : `the ${unit} of ${date}`];
  }
  if (unit === "year" || unit === "month") return ["em", say(unit === "year" ? "yyyy" : "MMMM 'de' yyyy")];
  const date = say("d 'de' MMMM 'de' yyyy");
  if (unit === "week") return ["em", `a semana de ${date}`];
  return ["em", unit === "weekend" ? `o fim de semana de ${date}` : date];
}
