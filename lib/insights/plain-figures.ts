import type { ProblemCode } from "../config/problem.ts";
import type { ActivityCounts } from "../db/insight-tables.ts";
import { type Days, dateOf, everyNth, WEEK, weekOf, weeksTouching } from "./calendar.ts";
import { largestFirst, plain, quantile, rounded, share, sum } from "./figure.ts";
import { activeDaysOf, type Member, type Progress, progressOf } from "./progress.ts";
import { daysByWeek, LONGEST_RETURN, outcomesIn, RATES, type Rate } from "./rates.ts";
import type { Figure, Figures, Latency, LevelRow, Point } from "./report.ts";
import type { Scope } from "./scope.ts";
import { type DayTotals, PAGE_TYPES, type Timings } from "./use.ts";

export type Facts = {
  members: Member[];
  totals: DayTotals[];
  timings: Timings[];
};

const MOST_DAILY_POINTS = 92;

const total = (totals: DayTotals[], name: keyof ActivityCounts): Figure =>
  plain(sum(totals.map((day) => day[name])));

const errorsIn = (totals: DayTotals[]): ProblemCode[] => totals.flatMap(({ errors }) => errors?.flat() ?? []);

function latencyOf(timings: Timings[], name: "firstTextMs" | "wholeReplyMs"): Latency {
  const values: number[] = [];
  for (const row of timings) values.push(...row[name]);
  const at = (fraction: number): Figure => plain(rounded(quantile(values, fraction), 0));
  return { medianMs: at(0.5), p95Ms: at(0.95) };
}

function levelRows(scope: Scope, everyone: Progress[]): LevelRow[] {
  const steps = Map.groupBy(
    everyone.flatMap((progress) => progress.steps),
    ({ level }) => level,
  );
  return scope.levels.map(({ level, name }) => {
    const days = (steps.get(level) ?? []).map((step) => step.days);
    return {
      level,
      name,
      users: plain(everyone.filter((each) => each.level === level).length),
      reached: plain(everyone.filter((each) => (each.level ?? 0) >= level).length),
      medianDays: plain(rounded(quantile(days, 0.5), 2)),
    };
  });
}

/** Over the whole weeks that the range touches. */
function rates(members: Member[], scope: Scope, days: Days, today: number): Record<Rate, Figure> {
  const weeks = weeksTouching(days);
  const whole = { first: weekOf(days.first) - LONGEST_RETURN, last: weekOf(days.last) + WEEK - 1 };
  const tallies = RATES.map((rate) => ({ rate, did: 0, asked: 0 }));
  for (const member of members) {
    const active = daysByWeek(activeDaysOf(member, scope, whole));
    if (active.size === 0) continue;
    const progress = progressOf(member, scope, whole);
    const [first, last] = [Math.min(...active.keys()), Math.max(...active.keys()) + LONGEST_RETURN];
    for (const week of weeks) {
      if (week < first || week > last) continue;
      const outcomes = outcomesIn(week, active, progress);
      // Whoever has not come back yet still may.
      if (week + WEEK > today) Object.assign(outcomes, { nextWeek: null, fourthWeek: null });
      for (const tally of tallies) {
        const outcome = outcomes[tally.rate];
        if (outcome !== null) tally.asked++;
        if (outcome) tally.did++;
      }
    }
  }
  return Object.fromEntries(
    tallies.map(({ rate, did, asked }) => [rate, plain(share(did, asked))]),
  ) as Record<Rate, Figure>;
}

function seriesOf(facts: Facts, activeDays: number[][], days: Days, step: "day" | "week"): Point[] {
  // The first week begins where the range does.
  const startOf = (day: number): number => (step === "day" ? day : Math.max(days.first, weekOf(day)));
  const totals = Map.groupBy(facts.totals, ({ day }) => startOf(day));
  const timings = Map.groupBy(facts.timings, ({ day }) => startOf(day));
  const active = new Map<number, number>();
  for (const own of activeDays)
    for (const start of step === "day" ? own : new Set(own.map(startOf)))
      active.set(start, (active.get(start) ?? 0) + 1);
  const starts = step === "day" ? everyNth(days.first, days.last, 1) : weeksTouching(days).map(startOf);
  return starts.map((start) => {
    const own = totals.get(start) ?? [];
    return {
      start: dateOf(start),
      activeUsers: plain(active.get(start) ?? 0),
      messages: total(own, "messages"),
      sittings: total(own, "sittings"),
      firstTextMs: latencyOf(timings.get(start) ?? [], "firstTextMs").medianMs,
      wholeReplyMs: latencyOf(timings.get(start) ?? [], "wholeReplyMs").medianMs,
      inputTokens: total(own, "inputTokens"),
      outputTokens: total(own, "outputTokens"),
      errors: plain(errorsIn(own).length),
    };
  });
}

/** What an admin sees, apart from wellbeing. */
export function plainFigures(facts: Facts, scope: Scope, days: Days, today: number): Figures {
  const { members, totals, timings } = facts;
  const everyone = members.map((member) => progressOf(member, scope, days));
  const { progression, ...returnRates } = rates(members, scope, days, today);
  const step = days.last - days.first < MOST_DAILY_POINTS ? "day" : "week";
  const active = members.map((member) => activeDaysOf(member, scope, days)).filter((own) => own.length > 0);
  const errors = errorsIn(totals);

  return {
    step,
    users: plain(members.length),
    levels: levelRows(scope, everyone),
    progressionRate: progression,
    pageTypes: PAGE_TYPES.map((type) => ({ type, recalls: total(totals, type) })).sort((a, b) =>
      largestFirst(a.recalls, b.recalls),
    ),
    engagement: {
      activeUsers: plain(active.length),
      messages: total(totals, "messages"),
      sittings: total(totals, "sittings"),
    },
    returnRates,
    series: seriesOf(facts, active, days, step),
    flags: plain(sum(everyone.map(({ flags }) => flags))),
    replies: total(totals, "replies"),
    latency: { firstText: latencyOf(timings, "firstTextMs"), wholeReply: latencyOf(timings, "wholeReplyMs") },
    tokens: {
      input: total(totals, "inputTokens"),
      output: total(totals, "outputTokens"),
      unreported: total(totals, "unreported"),
    },
    errors: {
      total: plain(errors.length),
      causes: [...Map.groupBy(errors.toSorted(), (cause) => cause)]
        .map(([cause, all]) => ({ cause, count: plain(all.length) }))
        .sort((a, b) => largestFirst(a.count, b.count)),
    },
  };
}
