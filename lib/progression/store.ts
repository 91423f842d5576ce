import type { Db } from "../db/tables.ts";
import { lockConversation, takeSeq } from "../messages/log.ts";
import type { ProgressionRules } from "../persona/schema.ts";
import { advance, type Standing, type TrustEvent } from "./engine.ts";

export type LevelReached = { level: number; at: Date };

export function getStanding(db: Db, conversationId: string): Promise<Standing> {
  return db
    .selectFrom("relationships")
    .select(["level", "score", "activeDays", "firstAt", "lastDay", "lastDayPoints"])
    .where("conversationId", "=", conversationId)
    .executeTakeFirstOrThrow();
}

export async function weighedMessageIds(
  db: Db,
  conversationId: string,
  among: string[],
): Promise<Set<string>> {
  const rows = await db
    .selectFrom("trustEvents")
    .select("messageId")
    .where("conversationId", "=", conversationId)
    .where("messageId", "in", among)
    .execute();
  return new Set(rows.map((row) => row.messageId));
}

/** A message counts once, however often its reply is tried. A level that it reaches goes into the log. */
export function recordTrust(
  db: Db,
  conversationId: string,
  event: TrustEvent & { messageId: string },
  rules: ProgressionRules,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversationId);
    const isNew = await trx
      .insertInto("trustEvents")
      .values({ conversationId, messageId: event.messageId, points: event.points, day: event.day })
      .onConflict((conflict) => conflict.doNothing())
      .returning("messageId")
      .executeTakeFirst();
    if (!isNew) return;

    const before = await getStanding(trx, conversationId);
    const after = advance(before, event, rules);
    await trx.updateTable("relationships").set(after).where("conversationId", "=", conversationId).execute();
    if (after.level === before.level) return;
    const seq = await takeSeq(trx, conversationId);
    const data = JSON.stringify({ level: after.level });
    await trx
      .insertInto("events")
      .values({ conversationId, seq, kind: "level_reached", data, at: event.at })
      .execute();
  });
}

/** Oldest first, from level 1 at the first meeting. */
export async function levelHistory(db: Db, conversationId: string): Promise<LevelReached[]> {
  const [{ createdAt }, events] = await Promise.all([
    db
      .selectFrom("conversations")
      .select("createdAt")
      .where("id", "=", conversationId)
      .executeTakeFirstOrThrow(),
    db
      .selectFrom("events")
      .select(["data", "at"])
      .where("conversationId", "=", conversationId)
      .where("kind", "=", "level_reached")
      .orderBy("seq")
      .execute(),
  ]);
  return [{ level: 1, at: createdAt }, ...events.map(({ data, at }) => ({ level: data.level, at }))];
}
