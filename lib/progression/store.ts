import { type SelectQueryBuilder, sql } from "kysely";
import type { Db, Tables, Tone } from "../db/tables.ts";
import { type Reader, reader, type Write, writeTogether } from "../db/together.ts";
import { appendEvent, readEvents } from "../messages/events.ts";
import { type Sealable, sealJson, unsealJson } from "../messages/sealed-text.ts";
import type { Perception } from "../signals/perception.ts";
import { apply, replay } from "./engine.ts";
import { type Ruling, STRANGERS, type Standing, type TrustEvent } from "./standing.ts";

export type LevelReached = { level: number; at: Date };

export type Weighed = { messageId: string; seq: number; perception: Perception; event: TrustEvent };

const RULINGS: Ruling["kind"][] = ["level_reached", "guarded", "paused", "pause_cleared"];

export type Relationship = { standing: Standing; tone: Tone };

const toRelationship = (row?: { standing: unknown; tone: Tone }): Relationship => ({
  standing: (row?.standing as Standing | null) ?? STRANGERS,
  tone: row?.tone ?? "friendship",
});

const relationshipOf = (
  db: Db,
  conversationId: string,
): SelectQueryBuilder<Tables, "relationships", { standing: unknown; tone: Tone }> =>
  db.selectFrom("relationships").select(["standing", "tone"]).where("conversationId", "=", conversationId);

/** A room has none, and reads as strangers. */
export const relationshipReader = (db: Db, conversationId: string): Reader<Relationship> =>
  reader(relationshipOf(db, conversationId), ([row]) => toRelationship(row));

export async function getRelationship(db: Db, conversationId: string): Promise<Relationship> {
  return toRelationship(await relationshipOf(db, conversationId).executeTakeFirstOrThrow());
}

export async function getStanding(db: Db, conversationId: string): Promise<Standing> {
  return (await getRelationship(db, conversationId)).standing;
}

const standingWrite = (trx: Db, conversationId: string, standing: Standing): Write =>
  trx
    .updateTable("relationships")
    .set({ standing: JSON.stringify(standing) })
    .where("conversationId", "=", conversationId);

export function saveStanding(trx: Db, conversationId: string, standing: Standing): Promise<void> {
  return writeTogether(trx, [standingWrite(trx, conversationId, standing)]);
}

export async function saveTone(db: Db, conversationId: string, tone: Tone): Promise<void> {
  await db.updateTable("relationships").set({ tone }).where("conversationId", "=", conversationId).execute();
}

/** Puts them in the log, and folds them into the stored standing. The conversation must be locked. */
export async function recordRulings(
  trx: Db,
  conversationId: string,
  rulings: Ruling[],
  at: Date,
): Promise<void> {
  if (rulings.length === 0) return;
  for (const { kind, ...data } of rulings) await appendEvent(trx, conversationId, kind, data, at);
  await saveStanding(trx, conversationId, rulings.reduce(apply, await getStanding(trx, conversationId)));
}

/** Weighing a message again keeps its place in the fold. `standing` is what comes of one that is new. */
export async function saveWeighed(
  trx: Db,
  conversation: Sealable,
  weighed: Weighed,
  standing?: Standing,
): Promise<void> {
  const { messageId, seq, perception, event } = weighed;
  const sealed = {
    sealedPerception: sealJson(conversation, `${messageId}/perception`, perception),
    sealedEvent: sealJson(conversation, `${messageId}/trust`, event),
  };
  const afterSeq = trx.selectFrom("conversations").select("lastSeq").where("id", "=", conversation.id);
  const write = trx
    .insertInto("trustEvents")
    .values({ conversationId: conversation.id, messageId, seq, afterSeq, ...sealed })
    .onConflict((conflict) => conflict.columns(["conversationId", "messageId"]).doUpdateSet(sealed));
  await writeTogether(trx, standing ? [write, standingWrite(trx, conversation.id, standing)] : [write]);
}

export async function dropWeighed(trx: Db, conversationId: string, messageId: string): Promise<void> {
  await trx
    .deleteFrom("trustEvents")
    .where((eb) => eb.and({ conversationId, messageId }))
    .execute();
}

/** Oldest first: what was read from the latest `limit` messages that have been weighed after `seq`. */
export function perceptionsReader(
  db: Db,
  conversation: Sealable,
  seq: number,
  limit: number,
): Reader<Omit<Weighed, "event">[]> {
  const query = db
    .selectFrom("trustEvents")
    .select(["messageId", "seq", "sealedPerception"])
    .where("conversationId", "=", conversation.id)
    .where("seq", ">", seq)
    .orderBy("seq", "desc")
    .limit(limit);
  return reader(query, (rows) =>
    rows.reverse().map(({ sealedPerception, ...row }) => ({
      ...row,
      perception: unsealJson<Perception>(conversation, `${row.messageId}/perception`, sealedPerception),
    })),
  );
}

/** Oldest first: the nearest `limit` messages before `seq`, or from it on. */
export async function weighedNear(
  db: Db,
  conversation: Sealable,
  side: "before" | "from",
  seq: number,
  limit: number,
): Promise<Weighed[]> {
  const rows = await db
    .selectFrom("trustEvents")
    .select(["messageId", "seq", "sealedPerception", "sealedEvent"])
    .where("conversationId", "=", conversation.id)
    .where("seq", side === "before" ? "<" : ">=", seq)
    .orderBy("seq", side === "before" ? "desc" : "asc")
    .limit(limit)
    .execute();
  return rows
    .sort((a, b) => a.seq - b.seq)
    .map(({ sealedPerception, sealedEvent, ...row }) => ({
      ...row,
      perception: unsealJson(conversation, `${row.messageId}/perception`, sealedPerception),
      event: unsealJson(conversation, `${row.messageId}/trust`, sealedEvent),
    }));
}

/** The standing as the log gives it, without the stored one. */
export async function replayStanding(db: Db, conversation: Sealable): Promise<Standing> {
  const weighed = await db
    .selectFrom("trustEvents")
    .select(["messageId", "afterSeq", "sealedEvent"])
    .where("conversationId", "=", conversation.id)
    .orderBy("seq")
    .execute();
  const rulings = await db
    .selectFrom("events")
    .select(["seq", sql<Ruling>`data || jsonb_build_object('kind', kind)`.as("entry")])
    .where("conversationId", "=", conversation.id)
    .where("kind", "in", RULINGS)
    .execute();
  const events = weighed.map(({ messageId, afterSeq, sealedEvent }) => ({
    seq: afterSeq,
    entry: unsealJson<TrustEvent>(conversation, `${messageId}/trust`, sealedEvent),
  }));
  // The sort is stable, so an event comes after the ruling whose number it has.
  return replay([...rulings, ...events].sort((a, b) => a.seq - b.seq).map(({ entry }) => entry));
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
