import { sql } from "kysely";
import type { Db } from "../db/tables.ts";

/** Seconds that each queue's oldest has waited, `replies` among them. A queue with none waiting is left out. */
export async function readQueueAges(db: Db, now: Date): Promise<Map<string, number>> {
  // pg-boss stamps its jobs by the database's clock.
  const { rows } = await sql<{ queue: string; seconds: number }>`
    select name as queue, extract(epoch from now() - min(start_after))::float8 as seconds
    from pgboss.job where state < 'active' group by name
    union all
    select 'replies', extract(epoch from ${now}::timestamptz - min(created_at))::float8
    from perto.replies where status = 'waiting' having count(*) > 0`.execute(db);
  return new Map(rows.map(({ queue, seconds }) => [queue, Math.max(0, seconds)]));
}
