import type { YearOfReferrals } from "../care/referrals.ts";
import type { ProblemCode } from "../config/problem.ts";
import type { PageType } from "../db/tables.ts";
import type { Localized } from "../i18n/locale.ts";
import type { Queue } from "../jobs/queue.ts";
import type { Filters } from "./filters.ts";

// docs/dashboard.md defines each figure. Days are YYYY-MM-DD in UTC, and a week is named by its Monday.

export type Viewer = "admin" | "analyst";

/**
 * `partial` is noised, and leaves out what is hidden, so a total is too low.
 * `hidden` is a group that is, or may be, too small. `none` has nothing to measure, like a median of no replies.
 */
export type Figure =
  { state: "plain" | "noised" | "partial"; value: number } | { state: "hidden" | "none"; value: null };

/** Both days are included. */
export type Range = { from: string; to: string };

export type LevelRow = {
  level: number;
  /** Null when the report covers several personas. */
  name: Localized | null;
  /** At this level when the range ends. */
  users: Figure;
  /** The funnel: at this level or above. */
  reached: Figure;
  /** From the level before. Level 1 has none. */
  medianDays: Figure;
};

/** One day or one week, from `start`. */
export type Point = {
  start: string;
  activeUsers: Figure;
  messages: Figure;
  sittings: Figure;
  /** Medians. */
  firstTextMs: Figure;
  wholeReplyMs: Figure;
  inputTokens: Figure;
  outputTokens: Figure;
  errors: Figure;
};

/** Each counts a user once a week, so a total over several weeks is in user-weeks. */
export type Wellbeing = { longSittings: Figure; lateNights: Figure; referrals: Figure };

export type Latency = { medianMs: Figure; p95Ms: Figure };

/** At this moment, and for everyone: it is about the service, so no filter or consent applies. */
export type QueueDepth = {
  repliesWaiting: number;
  repliesStreaming: number;
  jobs: { queue: Queue; waiting: number; running: number }[];
};

export type Budget = {
  /** No group of fewer users is ever shown. */
  k: number;
  /** What one week's release can cost one user, over all that an analyst can ask for. */
  epsilonPerWeek: number;
  deltaPerWeek: number;
  /** The finished weeks in the range, and what they cost together. */
  weeks: number;
  epsilon: number;
  delta: number;
  /** 2 when a user is in the release for all personas and in one persona's, else 1. The totals include it. */
  scopes: number;
  /** `limit` is the most that a user adds in a week, and `deviation` is the noise's on each cell. */
  measures: { name: string; epsilon: number; limit: number; deviation: number }[];
};

export type Report = {
  viewer: Viewer;
  /** The users are simulated. */
  isDemo: boolean;
  /** As asked for. */
  filters: Filters;
  /** The whole, finished weeks that noised figures cover: all of an analyst's, and an admin's wellbeing. Null if there is none yet. */
  weeks: Range | null;
  /** To choose from. */
  personas: { slug: string; name: string }[];
  /** Of `series`. An analyst's is always a week. */
  step: "day" | "week";
  /** An admin's is all who consent to statistics now. An analyst's is those in the level figures. */
  users: Figure;
  levels: LevelRow[];
  /** From 0 to 1: of the users who wrote in a week, those who reached a new level in it. */
  progressionRate: Figure;
  /** Most recalled first. */
  pageTypes: { type: PageType; recalls: Figure }[];
  /** An admin's `activeUsers` wrote at any time in the range. An analyst's is the mean of its weeks. */
  engagement: { activeUsers: Figure; messages: Figure; sittings: Figure };
  /** From 0 to 1: of the users who wrote in a week, those who did again on another day of it, in the next, and in the fourth after. */
  returnRates: { sameWeek: Figure; nextWeek: Figure; fourthWeek: Figure };
  series: Point[];
  /** Noised for admins too. */
  wellbeing: { total: Wellbeing; weekly: (Wellbeing & { start: string })[] };
  /** Pauses for gaming that began in the range. `listFlags` has those to review. */
  flags: Figure;
  replies: Figure;
  latency: { firstText: Latency; wholeReply: Latency };
  /** `unreported` is the replies for which the provider left out a count, and which the sums therefore miss. */
  tokens: { input: Figure; output: Figure; unreported: Figure };
  /** Most frequent first. Only causes with something to show are listed. */
  errors: { total: Figure; causes: { cause: ProblemCode; count: Figure }[] };
  /** Null for an analyst, who gets nothing plain. */
  queue: QueueDepth | null;
  /** The operator's count of all referrals, whatever the consents and filters. Null for an analyst. */
  yearlyReferrals: YearOfReferrals[] | null;
  budget: Budget;
};

/** The part of a report that is plain for an admin and noised for an analyst. */
export type Figures = Omit<
  Report,
  | "viewer"
  | "isDemo"
  | "filters"
  | "weeks"
  | "personas"
  | "wellbeing"
  | "queue"
  | "yearlyReferrals"
  | "budget"
>;
