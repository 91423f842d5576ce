import type { ActivityCounts } from "../../db/insight-tables.ts";
import type { Rate } from "../rates.ts";
import { PAGE_TYPES } from "../use.ts";
import type { Amounts } from "./clamp.ts";
import { bucketOf, DAY_EDGES, histogram, MS_EDGES } from "./histogram.ts";
import type { Strength } from "./noise.ts";
import type { UserWeek } from "./user-week.ts";

/** Whatever `of` gives is clamped to `limit`, which makes that the sensitivity. */
export type Measure = Strength & { of(user: UserWeek): Amounts };

/** The cell of a measure that has only one. */
export const ALL = "all";

const oneIn = (cell: string | number | null): Amounts => (cell === null ? [] : [[cell, 1]]);

const users = (epsilon: number, did: (user: UserWeek) => boolean): Measure => ({
  epsilon,
  limit: 1,
  of: (user) => oneIn(did(user) ? ALL : null),
});

const total = (name: keyof ActivityCounts, epsilon: number, limit: number): Measure => ({
  epsilon,
  limit,
  of: (user) => (user.counts[name] > 0 ? [[ALL, user.counts[name]]] : []),
});

const rate = (name: Rate, epsilon: number): Measure => ({
  epsilon,
  limit: 1,
  of: ({ outcomes }) => oneIn(outcomes[name] === null ? null : outcomes[name] ? "yes" : "no"),
});

const latency = (name: "firstTextMs" | "wholeReplyMs"): Measure => ({
  epsilon: 0.5,
  limit: 10,
  of: (user) => (user[name].length > 0 ? histogram(MS_EDGES, user[name]) : []),
});

/** Everything that a week's release measures. The budget is the sum of this table. */
export const MEASURES = {
  activeUsers: users(0.5, (user) => user.counts.messages > 0),
  messages: total("messages", 1, 100),
  sittings: total("sittings", 0.5, 14),
  replies: total("replies", 0.25, 100),
  sameWeek: rate("sameWeek", 0.5),
  nextWeek: rate("nextWeek", 0.5),
  fourthWeek: rate("fourthWeek", 0.5),

  progression: rate("progression", 0.75),
  levels: { epsilon: 1.5, limit: 1, of: (user) => oneIn(user.level) },
  daysToLevel: {
    epsilon: 2,
    limit: 3,
    of: (user) => user.steps.map(({ level, days }) => [`${level}/${bucketOf(DAY_EDGES, days)}`, 1]),
  },
  flags: users(0.5, (user) => user.flags > 0),
  pageUsers: {
    epsilon: 1.25,
    limit: 2,
    of: (user) => PAGE_TYPES.filter((type) => user.counts[type] > 0).map((type) => [type, 1]),
  },
  pageRecalls: {
    epsilon: 0.5,
    limit: 10,
    of: (user) => PAGE_TYPES.filter((type) => user.counts[type] > 0).map((type) => [type, user.counts[type]]),
  },

  longSittings: users(1, (user) => user.signs.longSitting),
  lateNights: users(1, (user) => user.signs.lateNight),
  referrals: users(0.5, (user) => user.signs.referral),

  answeredUsers: {
    epsilon: 0.5,
    limit: 1,
    of(user) {
      if (user.wholeReplyMs.length === 0) return [];
      if (user.counts.inputTokens > 0 && user.counts.outputTokens > 0) return oneIn("reported");
      return oneIn(user.counts.unreported > 0 ? "unreported" : null);
    },
  },
  firstText: latency("firstTextMs"),
  wholeReply: latency("wholeReplyMs"),
  inputTokens: total("inputTokens", 0.5, 100_000),
  outputTokens: total("outputTokens", 0.5, 5000),
  unreported: total("unreported", 0.25, 100),
  errorUsers: {
    epsilon: 0.5,
    limit: 1,
    of: (user) => [...new Set(user.errors)].sort().map((cause) => [cause, 1]),
  },
  errors: { epsilon: 0.25, limit: 3, of: (user) => user.errors.toSorted().map((cause) => [cause, 1]) },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];
