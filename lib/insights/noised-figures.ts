import { dateOf } from "./calendar.ts";
import { HIDDEN, largestFirst, NONE, rounded, share, sum } from "./figure.ts";
import type { Rate } from "./rates.ts";
import { CAUSES, type Cell, stepCells } from "./release/groups.ts";
import { bucketsOf, DAY_EDGES, MS_EDGES, noisedQuantile } from "./release/histogram.ts";
import { ALL, MEASURES, type MeasureName } from "./release/measures.ts";
import { deviationOf } from "./release/noise.ts";
import { nameOf, type Release } from "./release/release.ts";
import type { Figure, Figures, Latency, LevelRow, Report, Wellbeing } from "./report.ts";
import type { Scope } from "./scope.ts";
import { PAGE_TYPES } from "./use.ts";

// Nothing here reads anything but releases, so no choice of filters costs any privacy.

export type ReleasedWeek = { week: number; release: Release };

/** Adds up each cell over the weeks that show it, and makes a figure of the sums. */
function pooled(
  weeks: ReleasedWeek[],
  names: string[],
  derive: (sums: number[], weeksShown: number) => number | null,
): Figure {
  if (weeks.length === 0) return NONE;
  const shown = weeks.filter(({ release }) => names.every((name) => name in release));
  if (shown.length === 0) return HIDDEN;
  const sums = names.map((name) => sum(shown.map(({ release }) => release[name] ?? 0)));
  const value = derive(sums, shown.length);
  return value === null ? HIDDEN : { state: shown.length < weeks.length ? "partial" : "noised", value };
}

const count = (weeks: ReleasedWeek[], name: string): Figure =>
  pooled(weeks, [name], ([value = 0]) => Math.max(0, value));

const total = (weeks: ReleasedWeek[], measure: MeasureName, cell: Cell[1] = ALL): Figure =>
  count(weeks, nameOf([measure, cell]));

const rate = (weeks: ReleasedWeek[], name: Rate): Figure =>
  pooled(weeks, [nameOf([name, "yes"]), nameOf([name, "no"])], ([yes = 0, no = 0]) =>
    share(yes, yes + Math.max(0, no)),
  );

function milliseconds(weeks: ReleasedWeek[], measure: "firstText" | "wholeReply", fraction: number): Figure {
  const names = bucketsOf(MS_EDGES).map((bucket) => nameOf([measure, bucket]));
  return pooled(weeks, names, (counts, weeksShown) => {
    const deviation = deviationOf(MEASURES[measure]) * Math.sqrt(weeksShown);
    return rounded(noisedQuantile(MS_EDGES, counts, deviation, fraction), 0);
  });
}

function levelRows(last: ReleasedWeek[], scope: Scope): LevelRow[] {
  let ceiling = Infinity;
  return scope.levels.map(({ level, name }) => {
    const steps = stepCells(level).map((cell) => nameOf(["daysToLevel", cell]));
    const median = (counts: number[]): number | null =>
      rounded(noisedQuantile(DAY_EDGES, counts, deviationOf(MEASURES.daysToLevel), 0.5), 1);
    // Noise must not make the funnel widen.
    const reached = pooled(last, [`reached/${level}`], ([value = 0]) => Math.min(value, ceiling));
    ceiling = reached.value ?? ceiling;
    return {
      level,
      name,
      users: total(last, "levels", level),
      reached,
      medianDays: level === 1 ? NONE : pooled(last, steps, median),
    };
  });
}

function errorsIn(weeks: ReleasedWeek[]): Figures["errors"] {
  const causes = CAUSES.map((cause) => ({ cause, count: total(weeks, "errors", cause) }))
    .filter((each) => each.count.value !== null)
    .sort((a, b) => largestFirst(a.count, b.count));
  if (causes.length === 0) return { total: weeks.length === 0 ? NONE : HIDDEN, causes };
  // Any other cause may be hidden.
  return { total: { state: "partial", value: sum(causes.map((each) => each.count.value ?? 0)) }, causes };
}

export function wellbeingFigures(weeks: ReleasedWeek[]): Report["wellbeing"] {
  const over = (some: ReleasedWeek[]): Wellbeing => ({
    longSittings: total(some, "longSittings"),
    lateNights: total(some, "lateNights"),
    referrals: total(some, "referrals"),
  });
  return { total: over(weeks), weekly: weeks.map((each) => ({ start: dateOf(each.week), ...over([each]) })) };
}

/** What an analyst sees, apart from wellbeing. */
export function noisedFigures(weeks: ReleasedWeek[], scope: Scope): Figures {
  const last = weeks.slice(-1);
  const latency = (measure: "firstText" | "wholeReply"): Latency => ({
    medianMs: milliseconds(weeks, measure, 0.5),
    p95Ms: milliseconds(weeks, measure, 0.95),
  });

  return {
    step: "week",
    users: count(last, "reached/1"),
    levels: levelRows(last, scope),
    progressionRate: rate(weeks, "progression"),
    pageTypes: PAGE_TYPES.map((type) => ({ type, recalls: total(weeks, "pageRecalls", type) })).sort((a, b) =>
      largestFirst(a.recalls, b.recalls),
    ),
    engagement: {
      activeUsers: pooled(weeks, [nameOf(["activeUsers", ALL])], ([users = 0], weeksShown) =>
        Math.round(users / weeksShown),
      ),
      messages: total(weeks, "messages"),
      sittings: total(weeks, "sittings"),
    },
    returnRates: {
      sameWeek: rate(weeks, "sameWeek"),
      nextWeek: rate(weeks, "nextWeek"),
      fourthWeek: rate(weeks, "fourthWeek"),
    },
    series: weeks.map((each) => ({
      start: dateOf(each.week),
      activeUsers: total([each], "activeUsers"),
      messages: total([each], "messages"),
      sittings: total([each], "sittings"),
      firstTextMs: milliseconds([each], "firstText", 0.5),
      wholeReplyMs: milliseconds([each], "wholeReply", 0.5),
      inputTokens: total([each], "inputTokens"),
      outputTokens: total([each], "outputTokens"),
      errors: errorsIn([each]).total,
    })),
    flags: total(weeks, "flags"),
    replies: total(weeks, "replies"),
    latency: { firstText: latency("firstText"), wholeReply: latency("wholeReply") },
    tokens: {
      input: total(weeks, "inputTokens"),
      output: total(weeks, "outputTokens"),
      unreported: total(weeks, "unreported"),
    },
    errors: errorsIn(weeks),
  };
}
