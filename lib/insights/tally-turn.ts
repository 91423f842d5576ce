import { isLateNight } from "../care/usage/sitting.ts";
import { HOUR } from "../config/clock.ts";
import type { ActivityCounts, ActivityLists } from "../db/insight-tables.ts";
import type { PageType } from "../db/tables.ts";
import type { Message } from "../messages/log.ts";
import type { ReplyEnding } from "../messages/replies.ts";
import type { Meter } from "../telemetry/meter.ts";
import type { Signs } from "./signs.ts";

export type EndedTurn = {
  /** The reply's. */
  id: string;
  unanswered: Pick<Message, "seq" | "at" | "timeZone" | "crisis">[];
  ending: ReplyEnding;
  meter: Meter;
  endedAt: Date;
};

export type Before = {
  consentedAt: Date;
  queuedAt: Date;
  restoredSeq: number;
  countedSeq: number | null;
  /** The user's latest sitting, and the start of the latest that was counted. */
  sitting: { startedAt: Date; lastAt: Date } | null;
  countedSittingAt: Date | null;
  pageTypes: PageType[];
};

export type Tally = {
  counts: ActivityCounts;
  lists: ActivityLists;
  signs: Signs;
  lastSeq: number;
  sittingStartedAt: Date | null;
};

const LONG_SITTING = HOUR;
// No model has such a window, and a provider's mistake must not overflow a day's sum.
const MAX_TOKENS = 10_000_000;

const isCount = (tokens: number | undefined): tokens is number =>
  tokens !== undefined && Number.isInteger(tokens) && tokens >= 0 && tokens <= MAX_TOKENS;

/** What one ended reply adds to its day. */
export function tallyTurn({ unanswered, ending, meter, endedAt }: EndedTurn, before: Before): Tally {
  const { consentedAt, queuedAt, restoredSeq, sitting, countedSittingAt, pageTypes } = before;
  const countedSeq = before.countedSeq ?? 0;
  const consented = unanswered.filter(({ seq, at }) => seq > restoredSeq && at >= consentedAt);
  const fresh = consented.filter(({ seq }) => seq > countedSeq);
  const current = fresh.length > 0 ? sitting : null;
  const isNewSitting =
    current !== null && (countedSittingAt === null || current.startedAt > countedSittingAt);
  const sittingMs = current ? +current.lastAt - Math.max(+current.startedAt, +consentedAt) : 0;

  const tokens = (side: "input" | "output"): number =>
    meter.calls
      .map((call) => call[side])
      .filter(isCount)
      .reduce((sum, count) => sum + count, 0);
  const pages = (type: PageType): number => pageTypes.filter((each) => each === type).length;
  // Two instances' clocks may differ a little, and a reply may have waited out an outage.
  const timed = (at: Date): number[] =>
    ending.status === "done" ? [Math.round(Math.min(HOUR, Math.max(0, +at - +queuedAt)))] : [];
  const isOwnFailure = ending.status === "failed" && !meter.failures.includes(ending.failure);

  return {
    counts: {
      messages: fresh.length,
      sittings: Number(isNewSitting),
      replies: 1,
      inputTokens: tokens("input"),
      outputTokens: tokens("output"),
      unreported: Number(meter.calls.some(({ input, output }) => !isCount(input) || !isCount(output))),
      personal: pages("personal"),
      relational: pages("relational"),
      experiential: pages("experiential"),
      fantasy: pages("fantasy"),
    },
    lists: {
      errors: isOwnFailure ? [...meter.failures, ending.failure] : meter.failures,
      // A reply that is held, or written with no model, is shown all at once.
      firstTextMs: timed(meter.firstTextAt ?? endedAt),
      wholeReplyMs: timed(endedAt),
    },
    signs: {
      longSitting: sittingMs >= LONG_SITTING,
      lateNight: fresh.some(({ at, timeZone }) => isLateNight(at, timeZone)),
      // An edit can bring up the card for a message that was counted before.
      referral: consented.some(({ crisis }) => crisis),
    },
    lastSeq: Math.max(countedSeq, ...fresh.map(({ seq }) => seq)),
    sittingStartedAt: isNewSitting ? current.startedAt : countedSittingAt,
  };
}
