import { setImmediate as nextTurn } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/tables.ts";

/**
 * A query's rows as one JSON value, with its column names as they are written. PGlite parses rows one field at a
 * time, which takes longer than these queries do. It also runs on the server's thread, so chats get a turn first.
 */
export async function jsonRows<Row>(db: Db, query: RawBuilder<unknown>): Promise<Row[]> {
  await nextTurn();
  const { rows } = await sql<{ found: string | null }>`
    select json_agg(found)::text as found from (${query}) as found`.execute(db);
  return JSON.parse(rows[0]?.found ?? "[]");
}
