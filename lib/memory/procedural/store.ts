import { sql } from "kysely";
import { anyOf } from "../../db/any-of.ts";
import type { Db, EventData } from "../../db/tables.ts";
import { readEvents } from "../../messages/events.ts";

import type { Outcome } from "./scores.ts";

export type Reaction = Outcome & { messageId: string; seq: number };

// A score is at one end or the other long before this, so older outcomes would change next to nothing.
const OUTCOMES_KEPT = 300;

export async function replaceReactions(
  trx: Db,
  conversationId: string,
  messageIds: string[],
  reactions: Reaction[],
): Promise<void> {
  await trx
    .deleteFrom("reactions")
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", anyOf(messageIds))
    .execute();
  if (reactions.length > 0)
    await trx
      .insertInto("reactions")
      .values(reactions.map((row) => ({ ...row, conversationId })))
      .execute();
}

/** One for each reply, oldest first. A thumb or a regeneration overrules what was read from the next message. */
export async function readOutcomes(db: Db, conversationId: string): Promise<Outcome[]> {
  const [reactions, feedback, forgotten] = await Promise.all([
    db
      .selectFrom("reactions")
      .select(["replyId", "move", "success", "seq"])
      .where("conversationId", "=", conversationId)
      .orderBy("seq", "desc")
      .limit(OUTCOMES_KEPT)
      .execute(),
    readEvents(db, conversationId, "feedback", OUTCOMES_KEPT),
    readEvents(db, conversationId, "insight_forgotten"),
  ]);
  const stated = [...new Map(feedback.map((event) => [event.replyId, event])).values()].filter(
    ({ success }) => success !== null,
  );
  const byReply = new Map([...reactions.reverse(), ...stated].map((outcome) => [outcome.replyId, outcome]));
  const forgottenAt = new Map(forgotten.map(({ move, seq }) => [move, seq]));
  return [...byReply.values()]
    .filter(({ move, seq }) => seq > (forgottenAt.get(move) ?? 0))
    .sort((a, b) => a.seq - b.seq)
    .slice(-OUTCOMES_KEPT)
    .map(({ replyId, move, success }) => ({ replyId, move, success: success === true }));
}

/** The latest thumb on each of these replies. */
export async function readThumbs(
  db: Db,
  conversationId: string,
  replies: { id: string; seq: number }[],
): Promise<Map<string, boolean | null>> {
  if (replies.length === 0) return new Map();
  const rows = await db
    .selectFrom("events")
    .select(sql<EventData["feedback"]>`data`.as("data"))
    .where((eb) => eb.and({ conversationId, kind: "feedback" }))
    .where("seq", ">", Math.min(...replies.map(({ seq }) => seq)))
    .where(sql<string>`(data ->> 'replyId')::uuid`, "=", anyOf(replies.map(({ id }) => id)))
    .orderBy("seq")
    .execute();
  return new Map(rows.map(({ data }) => [data.replyId, data.success]));
}
