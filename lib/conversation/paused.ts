import { sql } from "kysely";
import type { Db } from "../db/tables.ts";
import { requestStop } from "../messages/reply-queue.ts";
import { restartRepliesAround } from "../rooms/halt.ts";
import type { Services } from "./services.ts";

// While someone is locked out or has withdrawn their consent, no work is done on their conversations.

export async function pausedAmong(db: Db, conversationIds: string[]): Promise<Set<string>> {
  if (conversationIds.length === 0) return new Set();
  const consent = db
    .selectFrom("consents")
    .select("granted")
    .where("userId", "=", sql.ref<string>("users.id"))
    .where("purpose", "=", "chat")
    .orderBy("seq", "desc")
    .limit(1);
  const rows = await db
    .selectFrom("conversations")
    .innerJoin("users", "users.id", "ownerId")
    .select("conversations.id")
    .where(sql<boolean>`conversations.id = any(${conversationIds}::uuid[])`)
    .where(sql<boolean>`(age_lock is not null or ${consent} is false)`)
    .execute();
  return new Set(rows.map(({ id }) => id));
}

export async function isPaused(db: Db, conversationId: string): Promise<boolean> {
  return (await pausedAmong(db, [conversationId])).size > 0;
}

/** Drops the person's waiting replies, and stops those under way. */
export async function haltReplies(services: Services, userId: string): Promise<void> {
  const { db, activity } = services;
  for (const { id } of await db
    .selectFrom("conversations")
    .select("id")
    .where("ownerId", "=", userId)
    .execute()) {
    await requestStop(db, id);
    activity.live.get(id)?.stop.abort();
    activity.announce(id);
  }
  await restartRepliesAround(services, userId);
}
