import type { Db, EventData } from "../db/tables.ts";
import { type Reader, readAlone, reader } from "../db/together.ts";
import { takeSeq } from "./log.ts";

export type LogEvent<Kind extends keyof EventData> = EventData[Kind] & { seq: number; at: Date };

export async function appendEvent<Kind extends keyof EventData>(
  trx: Db,
  conversationId: string,
  kind: Kind,
  data: EventData[Kind],
  at: Date,
): Promise<void> {
  const seq = await takeSeq(trx, conversationId);
  await trx
    .insertInto("events")
    .values({ conversationId, seq, kind, data: JSON.stringify(data), at })
    .execute();
}

/** Oldest first: all of a kind, or the latest `limit` of them. */
export function eventsReader<Kind extends keyof EventData>(
  db: Db,
  conversationId: string,
  kind: Kind,
  limit: number | null = null,
): Reader<LogEvent<Kind>[]> {
  const query = db
    .selectFrom("events")
    .select(["data", "seq", "at"])
    .where("conversationId", "=", conversationId)
    .where("kind", "=", kind as keyof EventData)
    .orderBy("seq", "desc")
    .limit(limit);
  return reader(query, (rows) =>
    rows.reverse().map(({ data, seq, at }) => ({ ...(data as EventData[Kind]), seq, at })),
  );
}

export function readEvents<Kind extends keyof EventData>(
  db: Db,
  conversationId: string,
  kind: Kind,
  limit: number | null = null,
): Promise<LogEvent<Kind>[]> {
  return readAlone(eventsReader(db, conversationId, kind, limit));
}
