import { stringify } from "csv-stringify/sync";
import type { Locale } from "../i18n/locale.ts";
import { dateOf, dayOf, WEEK, weekOf } from "./calendar.ts";
import { plain } from "./figure.ts";
import type { Figure, Range, Report } from "./report.ts";

const COLUMNS = ["section", "figure", "key", "name", "from", "to", "value", "state", "note"] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

function notesFor({ budget }: Report): Partial<Record<Figure["state"], string>> {
  return {
    noised: "carries differential-privacy noise",
    partial: "carries differential-privacy noise, and leaves out what is hidden",
    hidden: `hidden: the group is, or may be, under ${budget.k} users`,
    none: "nothing to measure",
  };
}

function aboutRows({ viewer, filters, weeks, personas, budget }: Report): Row[] {
  const { measures, ...totals } = budget;
  const name = personas.find(({ slug }) => slug === filters.persona)?.name;
  return [
    { section: "about", figure: "viewer", value: viewer },
    { section: "about", figure: "persona", value: filters.persona ?? "all personas", name },
    { section: "about", figure: "asked", from: filters.from, to: filters.to, note: "days in UTC" },
    { section: "about", figure: "weeks", ...weeks, note: "noised figures cover whole, finished weeks" },
    ...Object.entries(totals).map(([figure, value]) => ({ section: "budget", figure, value })),
    ...measures.flatMap(({ name: key, ...values }) =>
      Object.entries(values).map(([figure, value]) => ({ section: "budget", figure, key, value })),
    ),
  ];
}

function figureRows(report: Report, locale: Locale): Row[] {
  const { filters, weeks, wellbeing, queue } = report;
  const notes = notesFor(report);
  const range = report.viewer === "admin" ? { from: filters.from, to: filters.to } : weeks;
  const rows = (section: string, figures: Record<string, Figure>, about: Row | null = range): Row[] =>
    Object.entries(figures).map(([figure, { state, value }]) => ({
      section,
      figure,
      ...about,
      value: value ?? (state === "hidden" ? state : ""),
      state,
      note: notes[state],
    }));
  const weekFrom = (from: string, within: Range | null): Range => {
    const sunday = dateOf(weekOf(dayOf(Date.parse(from))) + WEEK - 1);
    return { from, to: within && within.to < sunday ? within.to : sunday };
  };

  return [
    ...rows("overview", {
      users: report.users,
      progressionRate: report.progressionRate,
      flags: report.flags,
    }),
    ...report.levels.flatMap(({ level, name, ...figures }) =>
      rows("levels", figures, { key: level, name: name?.[locale], to: range?.to }),
    ),
    ...report.pageTypes.flatMap(({ type, recalls }) =>
      rows("pageTypes", { recalls }, { key: type, ...range }),
    ),
    ...rows("engagement", report.engagement),
    ...rows("returnRates", report.returnRates),
    ...rows("wellbeing", wellbeing.total, weeks),
    ...wellbeing.weekly.flatMap(({ start, ...figures }) =>
      rows("wellbeingByWeek", figures, weekFrom(start, weeks)),
    ),
    ...rows("replies", { replies: report.replies }),
    ...Object.entries(report.latency).flatMap(([key, figures]) =>
      rows("latency", figures, { key, ...range }),
    ),
    ...rows("tokens", report.tokens),
    ...rows("errors", { total: report.errors.total }),
    ...report.errors.causes.flatMap(({ cause, count }) =>
      rows("errors", { count }, { key: cause, ...range }),
    ),
    ...report.series.flatMap(({ start, ...figures }) =>
      rows("series", figures, report.step === "day" ? { from: start, to: start } : weekFrom(start, range)),
    ),
    ...(queue
      ? [
          ...rows(
            "queue",
            { waiting: plain(queue.repliesWaiting), running: plain(queue.repliesStreaming) },
            { key: "replies" },
          ),
          ...queue.jobs.flatMap(({ queue: key, waiting, running }) =>
            rows("queue", { waiting: plain(waiting), running: plain(running) }, { key }),
          ),
        ]
      : []),
    ...(report.yearlyReferrals ?? []).flatMap(({ year, count }) =>
      rows("yearlyReferrals", { count: plain(count) }, { key: year }),
    ),
  ];
}

/** One figure a row, and nothing that the report does not hold. `locale` picks the levels' names. */
export function reportCsv(report: Report, locale: Locale = "en"): string {
  const label: Row[] = report.isDemo
    ? [{ section: "about", figure: "data", value: "demo", note: "simulated users" }]
    : [];
  return stringify([...label, ...aboutRows(report), ...figureRows(report, locale)], {
    header: true,
    columns: [...COLUMNS],
    // Without it, Excel misreads the accents in names.
    bom: true,
    escape_formulas: true,
    // Where the list separator is a semicolon, a formula could otherwise follow one inside a name.
    quoted_match: /[;\t]/,
  });
}

export function csvName({ isDemo, filters }: Report): string {
  return `perto-${isDemo ? "demo-" : ""}${filters.persona ?? "all"}-${filters.from}-${filters.to}.csv`;
}
