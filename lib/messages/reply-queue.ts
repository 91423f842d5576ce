import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { type Clock, later, SECOND } from "../config/clock.ts";
import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import type { Write } from "../db/together.ts";
import { lockConversation } from "./log.ts";

// A conversation has at most one reply streaming and one waiting. Messages sent meanwhile share the second.

/** How long a streaming reply may go without a heartbeat before its process counts as dead. */
export const LEASE = 10 * SECOND;
// A message that kills the process must not do so for ever.
const MAX_CRASHES = 2;

/**
 * What a failed reply left unanswered goes to the next one. What the model's server refused is set aside,
 * or it would have every later request refused too, until the user retries that very reply.
 */
async function adoptUnanswered(
  trx: Db,
  conversationId: string,
  replyId: string,
  retriedId?: string,
): Promise<void> {
  const failed = trx
    .selectFrom("replies")
    .select("id")
    .where("conversationId", "=", conversationId)
    .where((eb) => eb.or([eb("failure", "!=", "model_rejected"), eb("id", "=", retriedId ?? null)]));
  await trx
    .updateTable("messages")
    .set({ replyId })
    .where("conversationId", "=", conversationId)
    .where("replyId", "in", failed)
    .execute();
}

/** The id of the waiting reply, which is made if there is none. The conversation must be locked. */
export async function queueReply(
  trx: Db,
  conversationId: string,
  now: Date,
  { crashes = 0, retriedId }: { crashes?: number; retriedId?: string } = {},
): Promise<string> {
  const waiting = await trx
    .selectFrom("replies")
    .select("id")
    .where("conversationId", "=", conversationId)
    .where("status", "=", "waiting")
    .executeTakeFirst();
  const id = waiting?.id ?? randomUUID();
  if (!waiting) {
    await trx
      .insertInto("replies")
      .values({ conversationId, id, status: "waiting", crashes, createdAt: now })
      .execute();
  }
  await adoptUnanswered(trx, conversationId, id, retriedId);
  return id;
}

/** In SQL: whether a reply is open, or a failed one has left something that the next must answer too. */
export const owesReply = (conversationId: string): RawBuilder<boolean> =>
  sql`(exists (select from perto.replies
      where conversation_id = ${conversationId} and status in ('waiting', 'streaming'))
    or exists (select from perto.replies where conversation_id = ${conversationId} and failure <> 'model_rejected'
      and exists (select from perto.messages where conversation_id = ${conversationId} and reply_id = replies.id)))`;

/** A reply that is leased to the caller from the start, for a locked conversation that owes none. */
export function claimedReply(trx: Db, conversationId: string, id: string, now: Date): Write {
  return trx
    .insertInto("replies")
    .values({ conversationId, id, status: "streaming", leaseUntil: later(now, LEASE), createdAt: now });
}

export async function hasWaitingReply(db: Db, conversationId: string): Promise<boolean> {
  const waiting = db.selectFrom("replies").select("id").where("conversationId", "=", conversationId);
  return (await waiting.where("status", "=", "waiting").executeTakeFirst()) !== undefined;
}

/** Gives a reply's messages to a waiting one, for a writer that is shutting down. It does not count as a crash. */
export function releaseReply(db: Db, conversationId: string, id: string, clock: Clock): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversationId);
    const released = await trx
      .updateTable("replies")
      .set({ status: "failed", failure: "model_interrupted", leaseUntil: null })
      .where((eb) => eb.and({ conversationId, id, status: "streaming" }))
      .returning(["crashes", "stopRequested"])
      .executeTakeFirst();
    if (released && !released.stopRequested)
      await queueReply(trx, conversationId, clock.now(), { crashes: released.crashes });
  });
}

/** Leases the waiting reply to the caller, unless another is streaming. It first replaces one whose process died. */
export function claimReply(db: Db, conversationId: string, clock: Clock): Promise<string | null> {
  return db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversationId);
    // After the wait for the lock, or the lease could have run out before it began.
    const now = clock.now();
    const replies = trx.updateTable("replies").where("conversationId", "=", conversationId);
    const dead = await replies
      .set({ status: "failed", failure: "model_interrupted", leaseUntil: null })
      .where("status", "=", "streaming")
      .where("leaseUntil", "<=", now)
      .returning(["crashes", "stopRequested"])
      .executeTakeFirst();
    if (dead && !dead.stopRequested && dead.crashes < MAX_CRASHES) {
      await queueReply(trx, conversationId, now, { crashes: dead.crashes + 1 });
    }

    const streaming = trx
      .selectFrom("replies")
      .select("id")
      .where("conversationId", "=", conversationId)
      .where("status", "=", "streaming");
    const claimed = await replies
      .set({ status: "streaming", leaseUntil: later(now, LEASE) })
      .where("status", "=", "waiting")
      .where((eb) => eb.not(eb.exists(streaming)))
      .returning("id")
      .executeTakeFirst();
    if (claimed) await adoptUnanswered(trx, conversationId, claimed.id);
    return claimed?.id ?? null;
  });
}

/** Conversations with a reply that nobody may be working on. */
export async function conversationsAwaitingReply(db: Db, now: Date): Promise<string[]> {
  const rows = await db
    .selectFrom("replies")
    .select("conversationId")
    .distinct()
    .where("status", "in", ["waiting", "streaming"])
    .where((eb) => eb.or([eb("leaseUntil", "is", null), eb("leaseUntil", "<=", now)]))
    .execute();
  return rows.map((row) => row.conversationId);
}

export async function countOpenReplies(db: Db, conversationId?: string): Promise<number> {
  const { count } = await db
    .selectFrom("replies")
    .select((eb) => eb.fn.countAll().as("count"))
    .where("status", "in", ["waiting", "streaming"])
    .$if(conversationId !== undefined, (query) => query.where("conversationId", "=", conversationId ?? ""))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Drops the waiting reply and flags the streaming one, which may be on another instance. `ids` spares the others. */
export async function stopReplies(trx: Db, conversationId: string, ids?: string[]): Promise<void> {
  const all = trx.updateTable("replies").where("conversationId", "=", conversationId);
  const replies = ids ? all.where("id", "=", anyOf(ids)) : all;
  await replies.set({ status: "stopped" }).where("status", "=", "waiting").execute();
  await replies.set({ stopRequested: true }).where("status", "=", "streaming").execute();
}

export function requestStop(db: Db, conversationId: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversationId);
    await stopReplies(trx, conversationId);
  });
}
