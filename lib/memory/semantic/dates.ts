import { DateTime } from "luxon";
import type { Locale, Localized } from "../../i18n/locale.ts";
import { dayOf, lastDayOf, wordPeriod } from "./rules/dates/calendar.ts";
import { EXPRESSIONS, type Reading } from "./rules/dates/expressions.ts";
import { isPast } from "./rules/dates/tense.ts";
import { plain } from "./rules/plain.ts";

export type Moment = { language: Locale; at: Date; timeZone: string };

/** A date in a text, with the preposition that belongs to it. */
export type FoundDate = {
  start: number;
  end: number;
  /** What reads naturally in its place. */
  wording: string;
  /** The same, able to end any sentence: "on 11 March 2027". */
  when: string;
  /** Null when it is a whole week, month or year. A weekend's is its Saturday. */
  date: string | null;
  /** Its month, and its day if it has one, as words: "in June" and "on 5 June" may be one event. */
  key: string;
  /** From today to its last day. */
  daysAhead: number;
};

const CONTEXT = 100;

/** After these, it is a habit, a name or counted from some other day. */
const NOT_A_DATE: Localized<RegExp> = {
  en: /\b(every|each|every other|an?|black|good|the|my|that|one|no|most) $/,
  pt: /\b(tod[oa]s?( [oa]s?)?|cada|as|aos|um|num|naquel[ea]) $/,
};
const PREPOSITION: Localized<RegExp> = {
  en: /\b(?:(?<own>on|in)|until|till|by|since|for|from|of|before|after|to|than|about|early|late|mid) $/,
  pt: /\b(?:(?<own>em|n[oa])|(?<other>d[eoa]|(?:para|pra|ate|desde)(?: [oa])?|pro)) $/,
};
const IS_SUBJECT: Localized<RegExp> = {
  en: /^ (is|was|will be|has been)\b/,
  pt: /^ (foi|sera|vai ser) (o|um|meu|dificil|horrivel|otimo|puxado)\b/,
};

function contract(preposition: string, name: string): string {
  const base = preposition
    .replace(/ [oa]$/, "")
    .replace(/^d[oa]$/, "de")
    .replace(/^pr[ao]$/, "para")
    .replace("ate", "até");
  return `${base} ${name}`.replace(/^em ([oa]) /, "n$1 ").replace(/^de ([oa]) /, "d$1 ");
}

/** What goes in a date's place, and how many letters before and after it go too. */
function reword(
  reading: Reading,
  said: string,
  before: string,
  after: string,
  language: Locale,
): { wording: string; lead: number; trail: number } {
  const [own, name] = wordPeriod(reading, language);
  const preposition = PREPOSITION[language].exec(before);
  const lead = preposition?.[0].length ?? 0;
  if (language === "pt") {
    const joined = /^d(es[st])/.test(said) ? "de" : reading.isSince ? "desde" : own;
    const isSubject = !preposition && /(^|[.!?,] )$/.test(before) && IS_SUBJECT.pt.test(after);
    return {
      wording: isSubject ? name : contract(preposition?.groups?.other ?? joined, name),
      lead,
      trail: 0,
    };
  }
  if (after.startsWith("'s ") && !/^'s (my|the|a|our|going|gonna|been)\b/.test(after))
    return { wording: `the ${name.replace(/^the /, "")}`, lead: 0, trail: 2 };
  if (preposition && !preposition.groups?.own) return { wording: name, lead: 0, trail: 0 };
  const isSubject = !preposition && /(^|[.!?,] |\b(and|but|so) )$/.test(before) && IS_SUBJECT.en.test(after);
  return { wording: isSubject ? name : `${own} ${name}`, lead, trail: 0 };
}

/** The dates in a composed (NFC) text, in order, by the user's zone and the message's own time. */
export function findDates(text: string, { language, at, timeZone }: Moment): FoundDate[] {
  const folded = plain(text);
  const matches = EXPRESSIONS[language]
    .flatMap(({ pattern, read }) => [...folded.matchAll(pattern)].map((match) => ({ match, read })))
    .sort((a, b) => a.match.index - b.match.index);
  if (matches.length === 0) return [];
  // From here on days are only counted, and UTC has no short or missing ones.
  const today = DateTime.fromJSDate(at, { zone: timeZone })
    .setZone("utc", { keepLocalTime: true })
    .startOf("day");

  const found: FoundDate[] = [];
  let reached = 0;
  for (const { match, read } of matches) {
    if (match.index < reached) continue;
    const end = match.index + match[0].length;
    const before = folded.slice(Math.max(0, match.index - CONTEXT), match.index);
    const after = folded.slice(end, end + CONTEXT);
    if (
      NOT_A_DATE[language].test(before) &&
      !/^(in|em|ha|daqui|tom|yes|tod|hoje|ontem|amanha)/.test(match[0])
    )
      continue;
    const reading = read(match.groups ?? {}, {
      today,
      before,
      after,
      language,
      isPast: isPast(before, after, language),
    });
    const last = reading && lastDayOf(reading).startOf("day");
    if (!reading || !last?.isValid) continue;
    const day = dayOf(reading);

    const { wording, lead, trail } = reword(reading, match[0], before, after, language);
    const start = Math.max(reached, match.index - lead);
    reached = end + trail;
    const isCapital =
      /(^|[.!?] )$/.test(folded.slice(Math.max(0, start - 2), start)) && /\p{Lu}/u.test(text.charAt(start));
    const cased = isCapital ? wording.charAt(0).toUpperCase() + wording.slice(1) : wording;
    found.push({
      start,
      end: reached,
      wording: reading.isReal ? text.slice(start, reached) : cased,
      when: contract(...wordPeriod(reading, language)),
      date: day?.toISODate() ?? null,
      key:
        day?.toFormat("yyyyMM yyyyMMdd") ?? reading.day.toFormat(reading.unit === "year" ? "yyyy" : "yyyyMM"),
      daysAhead: last.diff(today, "days").days,
    });
  }
  return found;
}

/** Replaces relative dates with real ones. `date` is that of the first coming one, or else of the first. */
export function resolveDates(text: string, moment: Moment): { text: string; date: string | null } {
  const composed = text.normalize("NFC");
  const dates = findDates(composed, moment);
  const last = dates.at(-1);
  if (!last) return { text, date: null };
  const parts = dates.map(
    ({ start, wording }, index) => composed.slice(dates[index - 1]?.end ?? 0, start) + wording,
  );
  const { date } = dates.find(({ daysAhead }) => daysAhead > 0) ?? dates[0] ?? last;
  return { text: parts.join("") + composed.slice(last.end), date };
}
