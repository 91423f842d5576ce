import { anyOf } from "../../db/any-of.ts";
import type { Db } from "../../db/tables.ts";
import { noteClaimsChanged } from "./store.ts";

// Which messages the chat model has still to read for facts, and which it could not.

export async function queueExtractions(
  trx: Db,
  conversationId: string,
  messages: { id: string; seq: number }[],
): Promise<void> {
  if (messages.length === 0) return;
  await trx
    .insertInto("extractions")
    .values(
      messages.map(({ id, seq }) => ({
        conversationId,
        messageId: id,
        seq,
        status: "awaiting_model" as const,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Takes back what the model read in those messages, and that it read them. */
export async function dropExtractions(trx: Db, conversationId: string, messageIds: string[]): Promise<void> {
  await trx
    .deleteFrom("extractions")
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", anyOf(messageIds))
    .execute();
  const removed = await trx
    .deleteFrom("claims")
    .where("conversationId", "=", conversationId)
    .where("origin", "=", "model")
    .where("messageId", "=", anyOf(messageIds))
    .returning("id")
    .execute();
  if (removed.length > 0) await noteClaimsChanged(trx, conversationId);
}

/** Oldest first. */
export function awaitedExtractions(
  db: Db,
  conversationId: string,
  limit: number,
): Promise<{ messageId: string; failures: number }[]> {
  return db
    .selectFrom("extractions")
    .select(["messageId", "failures"])
    .where((eb) => eb.and({ conversationId, status: "awaiting_model" }))
    .orderBy("seq")
    .limit(limit)
    .execute();
}

/** Gives those that were not finished already. */
export async function finishExtractions(
  trx: Db,
  conversationId: string,
  messageIds: string[],
): Promise<Set<string>> {
  const rows = await trx
    .updateTable("extractions")
    .set({ status: "done" })
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", anyOf(messageIds))
    .where("status", "!=", "done")
    .returning("messageId")
    .execute();
  return new Set(rows.map((row) => row.messageId));
}

export async function countExtractionFailure(
  db: Db,
  conversationId: string,
  messageIds: string[],
  allowed: number,
): Promise<void> {
  const awaited = db
    .updateTable("extractions")
    .where((eb) => eb.and({ conversationId, status: "awaiting_model" }))
    .where("messageId", "=", anyOf(messageIds));
  await awaited.set((eb) => ({ failures: eb("failures", "+", 1) })).execute();
  await awaited.set({ status: "failed" }).where("failures", ">=", allowed).execute();
}

export async function retryExtractions(db: Db, conversationId: string): Promise<void> {
  await db
    .updateTable("extractions")
    .set({ status: "awaiting_model", failures: 0 })
    .where((eb) => eb.and({ conversationId, status: "failed" }))
    .execute();
}

export function countUnread(db: Db, conversationId: string): Promise<{ waiting: number; failed: number }> {
  return db
    .selectFrom("extractions")
    .select((eb) => [
      eb.cast<number>(eb.fn.countAll().filterWhere("status", "=", "awaiting_model"), "integer").as("waiting"),
      eb.cast<number>(eb.fn.countAll().filterWhere("status", "=", "failed"), "integer").as("failed"),
    ])
    .where("conversationId", "=", conversationId)
    .where("status", "!=", "done")
    .executeTakeFirstOrThrow();
}
