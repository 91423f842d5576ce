import { sql } from "kysely";
import type { Db } from "../db/tables.ts";
import type { Queue } from "../jobs/queue.ts";
import type { QueueDepth } from "./report.ts";

export async function readQueueDepth(db: Db): Promise<QueueDepth> {
  const replies = await db
    .selectFrom("replies")
    .select(["status", sql<number>`count(*)::integer`.as("count")])
    // Written out, so that the planner sees that the index of open replies covers it.
    .where(sql<boolean>`status in ('waiting', 'streaming')`)
    .groupBy("status")
    .execute();
  const { rows: jobs } = await sql<{ queue: Queue; waiting: number; running: number }>`
    select queue.name as queue,
      count(*) filter (where state < 'active')::integer as waiting,
      count(*) filter (where state = 'active')::integer as running
    from pgboss.queue left join pgboss.job on job.name = queue.name and state <= 'active'
    where queue.name like 'reflect%'
    group by queue.name order by queue.name`.execute(db);
  const count = (status: string): number => replies.find((row) => row.status === status)?.count ?? 0;
  return { repliesWaiting: count("waiting"), repliesStreaming: count("streaming"), jobs };
}
