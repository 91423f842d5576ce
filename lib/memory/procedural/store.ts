import { sql } from "kysely";
import { anyOf } from "../../db/any-of.ts";
import type { Db, EventData } from "../../db/tables.ts";
import { type Reader, reader, readTogether } from "../../db/together.ts";
import { eventsReader, type LogEvent } from "../../messages/events.ts";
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

/** What outcomes are made of. Each list is oldest first. */
type Evidence = {
  reactions: Omit<Reaction, "messageId">[];
  feedback: LogEvent<"feedback">[];
  forgotten: LogEvent<"insight_forgotten">[];
};

export function outcomeReaders(
  db: Db,
  conversationId: string,
): { [Name in keyof Evidence]: Reader<Evidence[Name]> } {
  const reactions = db
    .selectFrom("reactions")
    .select(["replyId", "move", "success", "seq"])
    .where("conversationId", "=", conversationId)
    .orderBy("seq", "desc")
    .limit(OUTCOMES_KEPT);
  return {
    reactions: reader(reactions, (rows) => rows.reverse()),
    feedback: eventsReader(db, conversationId, "feedback", OUTCOMES_KEPT),
    forgotten: eventsReader(db, conversationId, "insight_forgotten"),
  };
}

/** One for each reply, oldest first. A thumb or a regeneration overrules what was read from the next message. */
export function outcomesOf({ reactions, feedback, forgotten }: Evidence): Outcome[] {
  const stated = [...new Map(feedback.map((event) => [event.replyId, event])).values()].filter(
    ({ success }) => success !== null,
  );
  const byReply = new Map([...reactions, ...stated].map((outcome) => [outcome.replyId, outcome]));
  const forgottenAt = new Map(forgotten.map(({ move, seq }) => [move, seq]));
  return [...byReply.values()]
    .filter(({ move, seq }) => seq > (forgottenAt.get(move) ?? 0))
    .sort((a, b) => a.seq - b.seq)
    .slice(-OUTCOMES_KEPT)
    .map(({ replyId, move, success }) => ({ replyId, move, success: success === true }));
}

export async function readOutcomes(db: Db, conversationId: string): Promise<Outcome[]> {
  return outcomesOf(await readTogether(db, outcomeReaders(db, conversationId)));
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
