import { sql } from "kysely";
import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";

/** Enough of a conversation to tell whether it has changed, without reading any message. */
export type Pulse = {
  conversationId: string;
  lastSeq: number;
  /** Changes when a stored message may look different: with the revision, or a thumb. */
  past: string;
  /** Changes with anything that a chat shows, apart from the text of the reply under way. */
  stamp: string;
  /** The reply being written, or else the one waiting, and its text as last saved. */
  replyId: string | null;
  sealedPartial: Uint8Array | null;
};

/** One query, which costs a few index look-ups for each conversation. */
export async function readPulses(db: Db, conversationIds: string[]): Promise<Pulse[]> {
  const rows = await db
    .selectFrom("conversations")
    .leftJoin("relationships", "relationships.conversationId", "conversations.id")
    .leftJoinLateral(
      (eb) =>
        eb
          .selectFrom("replies")
          .select(["id", "status", "sealedPartial"])
          .whereRef("replies.conversationId", "=", "conversations.id")
          .where("status", "in", ["waiting", "streaming"])
          // "streaming" sorts first.
          .orderBy("status")
          .limit(1)
          .as("open"),
      (join) => join.onTrue(),
    )
    .select(({ selectFrom, fn }) => [
      "conversations.id as conversationId",
      "lastSeq",
      "revision",
      "open.id as replyId",
      "open.sealedPartial",
      sql<string>`md5(concat(tone, standing))`.as("relationship"),
      selectFrom("events")
        .select("seq")
        .whereRef("events.conversationId", "=", "conversations.id")
        .where("kind", "=", "feedback")
        .orderBy("seq", "desc")
        .limit(1)
        .as("lastFeedback"),
      selectFrom("disclosures")
        .select(fn.countAll().as("count"))
        .whereRef("disclosures.conversationId", "=", "conversations.id")
        .as("told"),
      // A retry can come and go between two looks, and leaves the message with another reply.
      selectFrom("messages")
        .select("replyId")
        .whereRef("messages.conversationId", "=", "conversations.id")
        .orderBy("seq", "desc")
        .limit(1)
        .as("lastAnswer"),
    ])
    .where("conversations.id", "=", anyOf(conversationIds))
    .execute();
  return rows.map(({ revision, lastFeedback, relationship, told, lastAnswer, ...pulse }) => {
    const past = `${revision}.${lastFeedback ?? 0}`;
    return {
      ...pulse,
      past,
      stamp: [pulse.lastSeq, past, pulse.replyId, lastAnswer, relationship, told].join(),
    };
  });
}
