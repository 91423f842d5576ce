import { sql } from "kysely";
import { later } from "../config/clock.ts";
import { Problem, type ProblemCode } from "../config/problem.ts";
import { anyOf } from "../db/any-of.ts";
import type { Db, Recalled, ReplyStatus } from "../db/tables.ts";
import { LEASE } from "./reply-queue.ts";
import { type Sealable, sealText, unsealText } from "./sealed-text.ts";

/** `text` is all of the reply that there is so far. */
export type Reply = { id: string; status: ReplyStatus; text: string; failure: ProblemCode | null };

export type ReplyEnding =
  | { status: "done" | "stopped"; text: string; model: string | null; recalled: Recalled }
  | { status: "failed"; text: string; failure: ProblemCode };

export function isOpen(reply: Reply): boolean {
  return reply.status === "waiting" || reply.status === "streaming";
}

/** The reply that now answers a message. A retry or a recovery gives the message a new one. */
export async function replyTo(db: Db, conversation: Sealable, messageId: string): Promise<Reply> {
  const { sealedPartial, sealedText, ...reply } = await db
    .selectFrom("messages as asked")
    .innerJoin("replies", (join) =>
      join
        .onRef("replies.conversationId", "=", "asked.conversationId")
        .onRef("replies.id", "=", "asked.replyId"),
    )
    .leftJoin("messages as answer", (join) =>
      join
        .onRef("answer.conversationId", "=", "replies.conversationId")
        .onRef("answer.id", "=", "replies.id"),
    )
    .select(["replies.id", "status", "failure", "sealedPartial", "answer.sealedText"])
    .where("asked.conversationId", "=", conversation.id)
    .where("asked.id", "=", messageId)
    .executeTakeFirstOrThrow(() => new Problem("not_found", { detail: "The message was deleted." }));
  const sealed = sealedText ?? sealedPartial;
  return { ...reply, text: sealed ? unsealText(conversation, reply.id, sealed) : "" };
}

/** The reply being written, or else the one waiting. `messageId` is the latest message that either will answer. */
export async function replyUnderWay(
  db: Db,
  conversation: Sealable,
): Promise<{ id: string; messageId: string; text: string } | null> {
  const open = await db
    .selectFrom("replies")
    .select(["id", "status", "sealedPartial"])
    .where("conversationId", "=", conversation.id)
    .where("status", "in", ["waiting", "streaming"])
    .execute();
  const reply = open.find(({ status }) => status === "streaming") ?? open[0];
  if (!reply) return null;
  const asked = await db
    .selectFrom("messages")
    .select("id")
    .where("conversationId", "=", conversation.id)
    .where("replyId", "=", anyOf(open.map(({ id }) => id)))
    .orderBy("seq", "desc")
    .executeTakeFirst();
  const text = reply.sealedPartial ? unsealText(conversation, reply.id, reply.sealedPartial) : "";
  return asked ? { id: reply.id, messageId: asked.id, text } : null;
}

/** Those of the ids that are of replies that the user stopped. */
export async function stoppedAmong(db: Db, conversationId: string, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await db
    .selectFrom("replies")
    .select("id")
    .where((eb) => eb.and({ conversationId, status: "stopped" }))
    .where("id", "=", anyOf(ids))
    .execute();
  return new Set(rows.map(({ id }) => id));
}

export async function isReplyId(db: Db, conversationId: string, id: string): Promise<boolean> {
  const reply = await db
    .selectFrom("replies")
    .select("id")
    .where("conversationId", "=", conversationId)
    .where("id", "=", id)
    .executeTakeFirst();
  return reply !== undefined;
}

export async function isStreaming(db: Db, conversationId: string, id: string): Promise<boolean> {
  const reply = await db
    .selectFrom("replies")
    .select("id")
    .where((eb) => eb.and({ conversationId, id, status: "streaming" }))
    .executeTakeFirst();
  return reply !== undefined;
}

/** What was recalled for each of the ids that is a reply's. */
export async function recalledFor(
  db: Db,
  conversationId: string,
  ids: string[],
): Promise<Map<string, Recalled>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom("replies")
    .select(["id", "recalled"])
    .where("conversationId", "=", conversationId)
    .where("id", "=", anyOf(ids))
    .execute();
  return new Map(rows.flatMap(({ id, recalled }) => (recalled ? [[id, recalled]] : [])));
}

/** The replies that had any of these messages or claims in their notes. */
export async function repliesThatRecalled(db: Db, conversationId: string, ids: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom("replies")
    .select("id")
    .where("conversationId", "=", conversationId)
    .where(
      sql<boolean>`jsonb_exists_any(
        (recalled -> 'messageIds') || (recalled -> 'claimIds') || coalesce(recalled -> 'quotedIds', '[]'),
        ${ids}::text[]
      )`,
    )
    .execute();
  return rows.map((row) => row.id);
}

/** The text that this reply is written in place of, when the user asked for another. */
export async function replacedText(db: Db, conversation: Sealable, id: string): Promise<string | null> {
  const row = await db
    .selectFrom("replies")
    .select("sealedReplaced")
    .where("conversationId", "=", conversation.id)
    .where("id", "=", id)
    .executeTakeFirst();
  return row?.sealedReplaced ? unsealText(conversation, `${id}/replaced`, row.sealedReplaced) : null;
}

/**
 * Saves each reply's text so far too. Gives the ids of those whose writers should go on: the others were asked to
 * stop, or were replaced. One whose row is locked is left for the next time, so that it holds up no other.
 */
export async function renewLeases(
  db: Db,
  drafts: { conversation: Sealable; id: string; text: string }[],
  now: Date,
): Promise<Set<string>> {
  const sealed = drafts.map(({ conversation, id, text }) => {
    return {
      conversation_id: conversation.id,
      id,
      draft: sealText(conversation, id, text).toString("base64"),
    };
  });
  const { rows } = await sql<{ id: string }>`
    with drafts as (
      select * from json_to_recordset(${JSON.stringify(sealed)}::text::json)
        as drafts (conversation_id uuid, id uuid, draft text)),
    free as (
      select drafts.* from drafts join perto.replies using (conversation_id, id)
      where status = 'streaming' for no key update of replies skip locked),
    renewed as (
      update perto.replies set lease_until = ${later(now, LEASE)}, sealed_partial = decode(draft, 'base64')
      from free where replies.conversation_id = free.conversation_id and replies.id = free.id and status = 'streaming')
    select id from drafts join perto.replies using (conversation_id, id)
    where status = 'streaming' and not stop_requested`.execute(db);
  return new Set(rows.map(({ id }) => id));
}

/** False when the reply was given up for dead meanwhile, and so must not join the log. */
export async function endReply(
  trx: Db,
  conversation: Sealable,
  id: string,
  ending: ReplyEnding,
): Promise<boolean> {
  const columns =
    ending.status === "failed"
      ? { failure: ending.failure, sealedPartial: sealText(conversation, id, ending.text) }
      : { model: ending.model, recalled: JSON.stringify(ending.recalled), sealedPartial: null };
  const row = await trx
    .updateTable("replies")
    .set({ status: ending.status, leaseUntil: null, sealedReplaced: null, ...columns })
    .where("conversationId", "=", conversation.id)
    .where("id", "=", id)
    .where("status", "=", "streaming")
    .returning("id")
    .executeTakeFirst();
  return row !== undefined;
}
