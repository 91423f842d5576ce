import { sql } from "kysely";
import { recordAudit } from "../accounts/audit.ts";
import type { Db } from "../db/tables.ts";
import { lockConversation } from "../messages/log.ts";
import type { Pause } from "./standing.ts";
import { recordRulings } from "./store.ts";

/** A pause that no admin has cleared, running or over. It holds nothing that was said. */
export type Flag = Pause & { conversationId: string; persona: string; name: string; email: string | null };

const FLAGS_LISTED = 100;

/** The latest, newest first. */
export async function listFlags(db: Db): Promise<Flag[]> {
  const rows = await db
    .selectFrom("relationships")
    .innerJoin("conversations", "conversations.id", "conversationId")
    .innerJoin("users", "users.id", "ownerId")
    .innerJoin("personas", "personas.id", "personaId")
    .select(["conversationId", "name", "email", "isAnonymous"])
    // A private persona's slug holds her name.
    .select(sql<string>`case when state in ('bundled', 'published') then slug else '—' end`.as("persona"))
    .select(sql<Pause>`standing -> 'pause'`.as("pause"))
    .where("pausedAt", "is not", null)
    .orderBy("pausedAt", "desc")
    .limit(FLAGS_LISTED)
    .execute();
  return rows.map(({ pause, isAnonymous, email, ...row }) => ({
    ...row,
    ...pause,
    email: isAnonymous ? null : email,
  }));
}

/** Ends the pause and its rate limit, and forgives the steps so far. With no `actorId`, it was the command line. */
export function clearFlag(
  db: Db,
  conversationId: string,
  now: Date,
  actorId: string | null = null,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversationId);
    const flagged = await trx
      .selectFrom("relationships")
      .innerJoin("conversations", "conversations.id", "conversationId")
      .select("ownerId")
      .where("conversationId", "=", conversationId)
      .where("pausedAt", "is not", null)
      .executeTakeFirst();
    if (!flagged) return;
    await recordRulings(trx, conversationId, [{ kind: "pause_cleared" }], now);
    await recordAudit(trx, { actorId, action: "flag_cleared", targetId: flagged.ownerId }, now);
  });
}
