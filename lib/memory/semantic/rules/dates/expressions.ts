import type { DateTime } from "luxon";
import { FUNCTION_WORDS } from "../../../../i18n/function-words.ts";
import type { Locale, Localized } from "../../../../i18n/locale.ts";
import { NUMBER, numberOf } from "../lists/numbers.ts";
import {
  dayFrom,
  MONTHS,
  monthFrom,
  type Period,
  placeIn,
  type Unit,
  WEEKDAYS,
  weekdayFrom,
} from "./calendar.ts";

export type Around = { today: DateTime; isPast: boolean; before: string; after: string; language: Locale };

/** `isReal` when the text already names the year. `isSince` when it is how long something has lasted. */
export type Reading = Period & { isReal?: boolean; isSince?: boolean };

type Parts = Partial<Record<string, string>>;

type Reader = (parts: Parts, around: Around) => Reading | null;

const UNITS: [RegExp, Unit][] = [
  [/^(weekend|fi|fds)/, "weekend"],
  [/^(week|semana)/, "week"],
  [/^(month|mes)/, "month"],
  [/^(year|ano)/, "year"],
];
const unitOf = (said = ""): Unit => UNITS.find(([pattern]) => pattern.test(said))?.[1] ?? "day";

function shifted(today: DateTime, unit: Unit, count: number): Period {
  return { day: today.plus({ [unit === "weekend" ? "week" : unit]: count }), unit };
}

const daysOff =
  (days: number): Reader =>
  ({ part }, { today }) => ({ day: today.plus({ days }), unit: (part as Unit | undefined) ?? "day" });

const calendarDay: Reader = ({ day, month, year }, { today, isPast, language }) => {
  const number = month ? Number(month) || placeIn(MONTHS[language], month) : null;
  if (number && number > 12) return null;
  const from = year ? today.set({ year: Number(year) }).startOf("year") : today;
  const found = dayFrom(from, Number(day), number, isPast && !year);
  return found && { day: found, unit: "day", isReal: year !== undefined };
};

const calendarMonth: Reader = (
  { month = "", year, last, next, nextYear, lastYear },
  { today, isPast, language },
) => {
  const number = placeIn(MONTHS[language], month);
  const inYear = year ? Number(year) : nextYear ? today.year + 1 : lastYear ? today.year - 1 : null;
  if (inYear)
    return {
      day: today.startOf("month").set({ year: inYear, month: number }),
      unit: "month",
      isReal: !!year,
    };
  const from = today.plus({ months: next ? 1 : last ? -1 : 0 });
  return { day: monthFrom(from, number, !!last || (isPast && !next)), unit: "month" };
};

const neighbour: Reader = ({ unit, last, next }, { today, isPast }) => {
  const kind = unitOf(unit);
  const isWeekendGone = kind === "weekend" && isPast && today.weekday < 6;
  return shifted(today, kind, next ? 1 : last || isWeekendGone ? -1 : 0);
};

const counted = ({ count = "", unit }: Parts, today: DateTime, sign: number): Period =>
  shifted(today, unitOf(unit), sign * numberOf(count));
const ago: Reader = (parts, { today }) => counted(parts, today, -1);
// "I read it in two days" is how long it took.
const hence: Reader = (parts, { today, isPast }) => (isPast ? null : counted(parts, today, 1));
const lasting: Reader = (parts, { today, isPast }) =>
  // "Faz 3 anos" is also a birthday.
  parts.faz && !isPast ? null : { ...counted(parts, today, -1), isSince: !isPast };

/** "Segunda" to "sexta" are ordinals too, and then a feminine noun follows or a determiner comes first. */
function isOrdinal({ name = "", feira, last, next }: Parts, { before, after }: Around): boolean {
  if (feira || last || /^(sab|dom)/.test(name) || /^ (que|q) vem/.test(next ?? "")) return false;
  const following = /^ ([a-z]+)/.exec(after)?.[1];
  const isVerb = /([^a]o|i|ou|mos|^tem|^vem|^sai|^rola|^comeca|^chega|^hj)$/.test(following ?? "");
  if (following && !isVerb && !FUNCTION_WORDS.pt.has(following)) return true;
  return /(?<!\b(?:para|ate) )\b(a|uma|numa|minha|sua|nossa|pela) $/.test(before);
}

const weekday: Reader = (parts, around) => {
  const { name = "", last, next, current, nextWeek, lastWeek, part } = parts;
  const { today, isPast, language } = around;
  const isRange = new RegExp(`^ ?(to|through|a|-) ?(${WEEKDAYS[language].join("|")})`).test(around.after);
  const endsRange = new RegExp(`(${WEEKDAYS[language].join("|")}) ?(to|through|a|-) ?$`).test(around.before);
  if (isRange || endsRange || (language === "pt" && isOrdinal(parts, around))) return null;
  const number = placeIn(WEEKDAYS[language], name);
  const unit = (part as Unit | undefined) ?? "day";
  if (nextWeek || lastWeek || (next && language === "en"))
    return { day: today.startOf("week").plus({ weeks: lastWeek ? -1 : 1, days: number - 1 }), unit };
  if (current && number === today.weekday) return { day: today, unit };
  return { day: weekdayFrom(today, number, !!last || (isPast && !next)), unit };
};

const month = (language: Locale): string => `(?<month>${MONTHS[language].join("|")})`;
const dayName = (language: Locale): string => `(?<name>${WEEKDAYS[language].join("|")})`;
const YEAR = "(?<year>(?:19|20)\\d\\d)";
const PART = "(?<part>morning|afternoon|evening|night)";
const ON_WEEKDAY = `(?:(?:${WEEKDAYS.en.join("|")}),? )?`;
const NO_DIA = `(?:(?:${WEEKDAYS.pt.join("|")})(?:[- ]feira)?,? )?`;
const SPAN = `(?<count>${NUMBER}) (?<unit>day|week|month|year)s?`;
const PRAZO = `(?:(?:uns|umas|quase|cerca de) )?(?<count>${NUMBER}) (?<unit>dias?|semanas?|mes|meses|anos?)`;
const PERIODO = "(?<unit>fi(?:m|nal) de semana|fds|semana|mes|ano)";
const ESTE = "[nd]?es[st][ea]";
const NOT_A_COUNT = "(?! (?:years?|months?|days?|times|people|miles|km)\\b|[:%]|\\.\\d)";

/** Where two overlap, the earlier in the text wins, and then the earlier here. */
const SOURCES: Localized<[string, Reader][]> = {
  en: [
    [`${YEAR}-(?<month>\\d\\d)-(?<day>\\d\\d)`, calendarDay],
    [
      `${ON_WEEKDAY}(?:the )?(?<day>\\d{1,2})(?:st|nd|rd|th)? (?:of )?${month("en")}(?! (?:be|have|not)\\b)(?:,? ${YEAR})?`,
      calendarDay,
    ],
    [
      `${ON_WEEKDAY}${month("en")} (?:the )?(?<day>\\d{1,2})(?:st|nd|rd|th)?(?:,? ${YEAR})?${NOT_A_COUNT}`,
      calendarDay,
    ],
    [
      `(?:(?<=\\b(?:on|until|by|for|to|is) )|(?:${WEEKDAYS.en.join("|")}) )the (?<day>\\d{1,2})(?:st|nd|rd|th)(?= ?(?:$|[^a-z ])| (?:and|at|so|but|for|to|i|we|in|with|lol)\\b)`,
      calendarDay,
    ],
    [`${month("en")} (?:of )?(?:${YEAR}|(?<nextYear>next year)|(?<lastYear>last year))`, calendarMonth],
    [
      `(?:(?<next>next )|(?<last>last )|this (?!may)|(?<=\\b(?:in|until|till|since|early|late|mid|(?:end|start|beginning|middle) of|(?:booked|scheduled|planned|set) for) ))${month("en")}(?!'s)`,
      calendarMonth,
    ],
    ["(?:the )?day after tomorrow", daysOff(2)],
    ["(?:the )?day before yesterday", daysOff(-2)],
    [`(?:tomorrow|tmrw?|tomoz)(?: ${PART})?`, daysOff(1)],
    [`yesterday(?: ${PART})?`, daysOff(-1)],
    ["last (?<part>night)", daysOff(-1)],
    ["to(?<part>night)", daysOff(0)],
    [`this ${PART}`, daysOff(0)],
    ["today", daysOff(0)],
    [
      `(?:(?<next>next )|(?<last>last |this past )|(?<current>this (?:coming )?))?${dayName("en")}(?: ${PART})?(?: (?:of )?(?:(?<nextWeek>next week)|(?<lastWeek>last week)))?`,
      weekday,
    ],
    [
      "(?:(?<next>next)|(?<last>last|this past)|this(?: coming)?) (?<unit>weekend|week|month|year)(?! of\\b)",
      neighbour,
    ],
    [`(?:about )?${SPAN} ago`, ago],
    [`in (?:about |like )?${SPAN}(?:'? time)?(?! (?:of|old)\\b)`, hence],
    [`${SPAN} from (?:now|today)`, hence],
  ],
  pt: [
    [`${NO_DIA}(?:dia )?(?<day>\\d{1,2})[ºo]? de ${month("pt")}(?: de ${YEAR})?`, calendarDay],
    [`${NO_DIA}dia (?<day>\\d{1,2})/(?<month>\\d{1,2})(?:/${YEAR})?(?!/)`, calendarDay],
    [
      `${NO_DIA}(?<!\\b(?:por|ao|um) )dia (?<day>\\d{1,2})(?![/:h]| (?:d[aeo]s?|sem|horas|vezes)\\b)`,
      calendarDay,
    ],
    [
      `${month("pt")} (?:de ${YEAR}|(?<nextYear>do (?:ano que vem|proximo ano))|(?<lastYear>do ano passado))`,
      calendarMonth,
    ],
    [
      `(?<=\\b(?:em|ate|desde|(?:fim|final|inicio|comeco|meio|mes) de|(?:marcad[oa]|ficou) (?:para|pra)) )${month("pt")}(?<last> passado)?`,
      calendarMonth,
    ],
    ["depois de amanha", daysOff(2)],
    ["anteontem|antes de ontem", daysOff(-2)],
    ["(?<!\\bo )amanha", daysOff(1)],
    ["ontem", daysOff(-1)],
    ["(?:hoje|hj)(?! em dia)", daysOff(0)],
    [
      `(?:(?<current>${ESTE} )|(?<next>proxim[oa] )|(?<last>ultim[oa] |passad[oa] ))?${dayName("pt")}(?<feira>[- ]feira)?(?:(?<nextWeek> da (?:semana (?:que|q) vem|proxima semana))|(?<lastWeek> da semana passada))?(?! (?:(?:que|q) vem|passad))`,
      weekday,
    ],
    [`${dayName("pt")}(?<feira>[- ]feira)?(?:(?<next> (?:que|q) vem)|(?<last> passad[oa]))`, weekday],
    [`${PERIODO}(?:(?<next> (?:que|q) vem)|(?<last> passad[oa]))`, neighbour],
    [`(?:(?<next>proxim[oa])|${ESTE}) ${PERIODO}`, neighbour],
    [`(?:ha )?${PRAZO} atras`, ago],
    [`(?:ha|(?<faz>faz)) ${PRAZO}(?! (?:que|q|e meio)\\b)`, lasting],
    [`daqui (?:a )?${PRAZO}`, (parts, { today }) => counted(parts, today, 1)],
    [`(?:dentro de|em) ${PRAZO}(?! de\\b)`, hence],
  ],
};

const compile = (language: Locale): { pattern: RegExp; read: Reader }[] =>
  SOURCES[language].map(([source, read]) => ({ pattern: new RegExp(`\\b(?:${source})\\b`, "g"), read }));

export const EXPRESSIONS = { en: compile("en"), pt: compile("pt") };
