import type { ColumnType, Generated } from "kysely";
import type { ProblemCode } from "../config/problem.ts";
import type { PageType } from "./tables.ts";

export type ActivityCounts = Record<PageType, number> & {
  messages: number;
  sittings: number;
  replies: number;
  inputTokens: number;
  outputTokens: number;
  unreported: number;
};

export type ActivityLists = { errors: ProblemCode[]; firstTextMs: number[]; wholeReplyMs: number[] };

export type InsightTables = {
  /** Joins the columns in `tables.ts`. */
  conversations: { restoredSeq: Generated<number> };
  activityDays: ActivityCounts &
    ActivityLists & {
      conversationId: string;
      userId: string;
      personaId: string;
      day: number;
      lot: number;
    };
  activityTrails: { conversationId: string; days: number[]; lastSeq: number; sittingStartedAt: Date | null };
  wellbeingDays: { conversationId: string; day: number; sealedSigns: Uint8Array };
  releases: { week: number; figures: ColumnType<unknown, string, never> };
};
