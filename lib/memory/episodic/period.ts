import { DateTime } from "luxon";
import { DAY } from "../../config/clock.ts";
import { fold } from "../../i18n/words.ts";
import type { Cue } from "../cue.ts";
import { findDates } from "../semantic/dates.ts";
import { MONTHS, placeIn } from "../semantic/rules/dates/calendar.ts";

/** In milliseconds, `end` excluded. */
export type Stretch = { start: number; end: number };

type When = Pick<Cue, "text" | "language" | "now" | "timeZone">;

const YEARS_BACK = 10;
const MONTH = [...MONTHS.en, ...MONTHS.pt].join("|");
const DAY_OF_MONTH = String.raw`[0-3]?\d(?=(?:st|nd|rd|th)?\b)`;
const WRITTEN = new RegExp(
  String.raw`\b(?:(?<lead>in|of|during|early|late|mid|last|since|em|de) )?` +
    String.raw`(?:(?<before>${DAY_OF_MONTH})[a-z]{0,2},? ?(?:of |de )?)?(?<month>${MONTH})\b` +
    String.raw`(?: (?<after>${DAY_OF_MONTH})[a-z]{0,2})?(?:,? ?(?:of |de )?(?<year>(?:19|20)\d\d))?`,
  "g",
);
const YEAR = /\b(?:in|of|during|summer|winter|spring|fall|autumn|em|de) ((?:19|20)\d\d)\b/;
const ISO = /\b(?:19|20)\d\d-\d\d-\d\d\b/;

const whole = (start: DateTime, unit: "day" | "month" | "year"): Stretch[] =>
  start.isValid ? [{ start: start.toMillis(), end: start.plus({ [unit]: 1 }).toMillis() }] : [];

function written(folded: string, today: DateTime): { stretches: Stretch[]; phrase: string } | null {
  for (const match of folded.matchAll(WRITTEN)) {
    const { lead, before, month = "", after, year } = match.groups ?? {};
    const day = before ?? after;
    // Alone, "may", "april" and "marco" are as likely a verb or a person.
    if (!day && !year && !lead) continue;
    const date = { month: placeIn(MONTHS.en, month) || placeIn(MONTHS.pt, month), day: Number(day ?? 1) };
    const years = year ? [Number(year)] : Array.from({ length: YEARS_BACK }, (_, back) => today.year - back);
    return {
      phrase: match[0],
      stretches: years.flatMap((each) =>
        whole(DateTime.fromObject({ ...date, year: each }, { zone: today.zone }), day ? "day" : "month"),
      ),
    };
  }
  return null;
}

/** The time that a question names, and the words that name it. "In June" is every June. */
export function readPeriod({ text, language, now, timeZone }: When): {
  stretches: Stretch[];
  phrase: string;
} {
  const folded = fold(text);
  const today = DateTime.fromJSDate(now, { zone: timeZone });
  const [iso] = ISO.exec(folded) ?? [];
  if (iso) return { phrase: iso, stretches: whole(DateTime.fromISO(iso, { zone: timeZone }), "day") };
  const inWords = written(folded, today);
  if (inWords) return inWords;
  const [phrase, year] = YEAR.exec(folded) ?? [];
  if (phrase)
    return {
      phrase: year ?? "",
      stretches: whole(today.set({ year: Number(year) }).startOf("year"), "year"),
    };

  const composed = text.normalize("NFC");
  const past = findDates(composed, { language, at: now, timeZone }).find(({ daysAhead }) => daysAhead < 0);
  if (!past) return { phrase: "", stretches: [] };
  const said = composed.slice(past.start, past.end);
  const last = today.startOf("day").plus({ days: past.daysAhead });
  const end = last.plus({ days: 1 }).toMillis();
  const days = past.date ? 1 : /week|semana/i.test(said) ? 7 : /year|ano/i.test(said) ? 365 : last.day;
  return { phrase: said, stretches: [{ start: end - days * DAY, end }] };
}
