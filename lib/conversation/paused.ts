import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/tables.ts";
import { requestStop } from "../messages/reply-queue.ts";
import { restartRepliesAround } from "../rooms/halt.ts";
import type { Services } from "./services.ts";

// While someone is locked out or has withdrawn their consent, no work is done on their conversations.

/** For a query on `conversations`: its owner's latest word on a purpose. Null in a room. */
export const consentTo = (purpose: "chat" | "memory"): RawBuilder<boolean | null> =>
  sql`(select granted from perto.consents
    where user_id = conversations.owner_id and purpose = ${sql.lit(purpose)} order by seq desc limit 1)`;

/** For a query on `conversations`. */
export const IS_PAUSED = sql<boolean>`(${consentTo("chat")} is false
  or (select age_lock from perto.users where id = conversations.owner_id) is not null)`;

export async function isPaused(db: Db, conversationId: string): Promise<boolean> {
  const conversation = db.selectFrom("conversations").where("id", "=", conversationId);
  return (await conversation.select(IS_PAUSED.as("isPaused")).executeTakeFirst())?.isPaused ?? false;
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
