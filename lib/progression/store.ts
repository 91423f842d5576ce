import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import { appendEvent, readEvents } from "../messages/events.ts";
import type { ProgressionRules } from "../persona/schema.ts";
import { advance, STRANGERS, type Standing, type TrustEvent } from "./engine.ts";

export type LevelReached = { level: number; at: Date };

export function getStanding(db: Db, conversationId: string): Promise<Standing> {
  return db
    .selectFrom("relationships")
    .select(["level", "score", "activeDays", "firstAt", "lastDay", "lastDayPoints"])
    .where("conversationId", "=", conversationId)
    .executeTakeFirstOrThrow();
}

/** The points of those among the messages that were weighed. */
export async function recordedPoints(
  db: Db,
  conversationId: string,
  among: string[],
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("trustEvents")
    .select(["messageId", "points"])
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", anyOf(among))
    .execute();
  return new Map(rows.map((row) => [row.messageId, row.points]));
}

/** A level that it reaches goes into the log. The conversation must be locked. */
export async function recordTrust(
  trx: Db,
  conversationId: string,
  event: TrustEvent & { messageId: string },
  rules: ProgressionRules,
): Promise<void> {
  const { messageId, points, day } = event;
  const ceiling = Number.isFinite(rules.dailyCeiling) ? rules.dailyCeiling : null;
  await trx.insertInto("trustEvents").values({ conversationId, messageId, points, day, ceiling }).execute();

  const before = await getStanding(trx, conversationId);
  const after = advance(before, event, rules);
  await trx.updateTable("relationships").set(after).where("conversationId", "=", conversationId).execute();
  if (after.level > before.level)
    await appendEvent(trx, conversationId, "level_reached", { level: after.level }, event.at);
}

export async function correctPoints(
  trx: Db,
  conversationId: string,
  messageId: string,
  points: number,
): Promise<void> {
  await trx
    .updateTable("trustEvents")
    .set({ points })
    .where((eb) => eb.and({ conversationId, messageId }))
    .execute();
}

/** Folds the score afresh after an undo. The level is in the log, and stays. */
export async function replayTrust(trx: Db, conversationId: string): Promise<void> {
  const events = await trx
    .selectFrom("trustEvents")
    .innerJoin("messages", (join) =>
      join
        .onRef("messages.conversationId", "=", "trustEvents.conversationId")
        .onRef("messages.id", "=", "messageId"),
    )
    .select(["points", "day", "ceiling", "at"])
    .where("trustEvents.conversationId", "=", conversationId)
    .orderBy("seq")
    .execute();
  const { level: _, ...standing } = events.reduce(
    (before, event) =>
      advance(before, event, { gates: [], dailyCeiling: event.ceiling ?? Number.POSITIVE_INFINITY }),
    STRANGERS,
  );
  await trx.updateTable("relationships").set(standing).where("conversationId", "=", conversationId).execute();
}

/** Oldest first, from level 1 at the first meeting. */
export async function levelHistory(db: Db, conversationId: string): Promise<LevelReached[]> {
  const [{ createdAt }, events] = await Promise.all([
    db
      .selectFrom("conversations")
      .select("createdAt")
      .where("id", "=", conversationId)
      .executeTakeFirstOrThrow(),
    readEvents(db, conversationId, "level_reached"),
  ]);
  return [{ level: 1, at: createdAt }, ...events.map(({ level, at }) => ({ level, at }))];
}
