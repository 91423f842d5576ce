import type { ProblemCode } from "../config/problem.ts";
import type { ActivityCounts } from "../db/insight-tables.ts";
import { type Days, dateOf, everyNth, WEEK, weekOf, weeksTouching } from "./calendar.ts";
import { largestFirst, plain, quantile, rounded, share, sum } from "./figure.ts";
import { type Member, type Progress, progressOf } from "./progress.ts";
import { daysByWeek, outcomesIn, RATES, type Rate } from "./rates.ts";
import type { Figure, Figures, Latency, LevelRow, Point } from "./report.ts";
import type { Scope } from "./scope.ts";
import { type DayTotals, PAGE_TYPES, type Timings } from "./use.ts";

export type Facts = {
  members: Member[];
  totals: DayTotals[];
  /** By user, over the whole weeks that the range touches and as far back as a return is measured from. */
  activeDays: Map<string, number[]>;
  timings: Timings[];
};

const MOST_DAILY_POINTS = 92;

const total = (totals: DayTotals[], name: keyof ActivityCounts): Figure =>
  plain(sum(totals.map((day) => day[name])));

const errorsIn = (totals: DayTotals[]): ProblemCode[] => totals.flatMap(({ errors }) => errors?.flat() ?? []);

function milliseconds(timings: Timings[], name: "firstTextMs" | "wholeReplyMs", fraction: number): Figure {
  const values = timings.flatMap((row) => row[name]);
  return plain(rounded(quantile(values, fraction), 0));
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

function rates(
  { members, activeDays }: Facts,
  scope: Scope,
  days: Days,
  today: number,
): Record<Rate, Figure> {
  const weeks = weeksTouching(days);
  const whole = { first: weekOf(days.first), last: weekOf(days.last) + WEEK - 1 };
  const tallies = RATES.map((rate) => ({ rate, did: 0, asked: 0 }));
  for (const member of members) {
    const active = daysByWeek(activeDays.get(member.id) ?? []);
    if (active.size === 0) continue;
    const progress = progressOf(member, scope, whole);
    for (const week of weeks) {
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
  const entries = tallies.map(({ rate, did, asked }) => [rate, plain(share(did, asked))]);
  return Object.fromEntries(entries);
}

function seriesOf(facts: Facts, days: Days, step: "day" | "week"): Point[] {
  // The first week begins where the range does.
  const startOf = (day: number): number => (step === "day" ? day : Math.max(days.first, weekOf(day)));
  const totals = Map.groupBy(facts.totals, ({ day }) => startOf(day));
  const timings = Map.groupBy(facts.timings, ({ day }) => startOf(day));
  const active = new Map<number, number>();
  for (const own of facts.activeDays.values()) {
    const starts = new Set(own.filter((day) => day >= days.first && day <= days.last).map(startOf));
    for (const start of starts) active.set(start, (active.get(start) ?? 0) + 1);
  }
  const starts = step === "day" ? everyNth(days.first, days.last, 1) : weeksTouching(days).map(startOf);
  return starts.map((start) => {
    const own = totals.get(start) ?? [];
    return {
      start: dateOf(start),
      activeUsers: plain(active.get(start) ?? 0),
      messages: total(own, "messages"),
      sittings: total(own, "sittings"),
      firstTextMs: milliseconds(timings.get(start) ?? [], "firstTextMs", 0.5),
      wholeReplyMs: milliseconds(timings.get(start) ?? [], "wholeReplyMs", 0.5),
      inputTokens: total(own, "inputTokens"),
      outputTokens: total(own, "outputTokens"),
      errors: plain(errorsIn(own).length),
    };
  });
}

/** What an admin sees, apart from wellbeing. */
export function plainFigures(facts: Facts, scope: Scope, days: Days, today: number): Figures {
  const { members, totals, activeDays, timings } = facts;
  const everyone = members.map((member) => progressOf(member, scope, days));
  const { progression, ...returnRates } = rates(facts, scope, days, today);
  const step = days.last - days.first < MOST_DAILY_POINTS ? "day" : "week";
  const active = [...activeDays.values()].filter((own) =>
    own.some((day) => day >= days.first && day <= days.last),
  );
  const errors = errorsIn(totals);
  const latency = (name: "firstTextMs" | "wholeReplyMs"): Latency => ({
    medianMs: milliseconds(timings, name, 0.5),
    p95Ms: milliseconds(timings, name, 0.95),
  });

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
    series: seriesOf(facts, days, step),
    flags: plain(sum(everyone.map(({ flags }) => flags))),
    replies: total(totals, "replies"),
    latency: { firstText: latency("firstTextMs"), wholeReply: latency("wholeReplyMs") },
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
