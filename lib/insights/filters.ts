import { z } from "zod";
import { dateOf, dayOf, daysIn, WEEK, weekOf } from "./calendar.ts";

/** Days are YYYY-MM-DD in UTC, and both are included. `persona` is a slug, or null for all. */
export type Filters = { from: string; to: string; persona: string | null };

export type FilterProblem = {
  field: keyof Filters;
  reason:
    | "empty"
    | "repeated"
    | "not_a_date"
    | "too_early"
    | "future"
    | "reversed"
    | "too_long"
    | "unknown_persona";
  /** In English, for a client that is no browser. */
  detail: string;
};

export type ParsedFilters = { ok: true; filters: Filters } | ({ ok: false } & FilterProblem);

/** For a form, whose choice of every persona needs a value. No slug can be this. */
export const ALL_PERSONAS = "*";
export const MAX_RANGE_DAYS = 366;
export const EARLIEST_DAY = "2000-01-01";
const DEFAULT_WEEKS = 12;

const WORDINGS: Record<FilterProblem["reason"], string> = {
  empty: "must not be empty",
  repeated: "must be given once",
  not_a_date: "must be a real date, written as YYYY-MM-DD",
  too_early: `must not be before ${EARLIEST_DAY}`,
  future: "must not be after today, in UTC",
  reversed: "must not be before from",
  too_long: `the range must have at most ${MAX_RANGE_DAYS} days`,
  unknown_persona: "there is no such persona",
};

export type Query = URLSearchParams | Record<string, string | string[] | undefined>;

const isoDate = z.iso.date();

function refuse(field: keyof Filters, reason: FilterProblem["reason"]): ParsedFilters {
  return { ok: false, field, reason, detail: `${field}: ${WORDINGS[reason]}` };
}

/** By default, the week of `to` and the twelve before it, up to today. A later `to` is taken for today. */
export function parseFilters(query: Query, slugs: string[], now: Date): ParsedFilters {
  const given: Partial<Record<keyof Filters, string>> = {};
  for (const field of ["from", "to", "persona"] as const) {
    const values = query instanceof URLSearchParams ? query.getAll(field) : [query[field] ?? []].flat();
    const value = values[0]?.trim();
    if (value === undefined) continue;
    if (values.length > 1) return refuse(field, "repeated");
    if (value === "") return refuse(field, "empty");
    if (field !== "persona" && !isoDate.safeParse(value).success) return refuse(field, "not_a_date");
    if (field !== "persona" && value < EARLIEST_DAY) return refuse(field, "too_early");
    given[field] = value;
  }

  const today = dateOf(dayOf(now));
  if (given.from && given.to && given.to < given.from) return refuse("to", "reversed");
  if (given.from && given.from > today) return refuse("from", "future");
  const to = given.to && given.to < today ? given.to : today;
  const usualStart = dateOf(weekOf(dayOf(Date.parse(to))) - DEFAULT_WEEKS * WEEK);
  const from = given.from ?? (usualStart < EARLIEST_DAY ? EARLIEST_DAY : usualStart);
  const { first, last } = daysIn({ from, to });
  if (last - first >= MAX_RANGE_DAYS) return refuse("from", "too_long");

  const persona = !given.persona || given.persona === ALL_PERSONAS ? null : given.persona.toLowerCase();
  if (persona !== null && !slugs.includes(persona)) return refuse("persona", "unknown_persona");
  return { ok: true, filters: { from, to, persona } };
}
