import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { SECOND } from "../config/clock.ts";
import type { Services } from "../conversation/services.ts";

const LEASE = 20 * SECOND;
const RENEW_EVERY = LEASE / 4;

// These go by the database's clock, which is the one that all instances share. QA's clock moves no timer.
const inMs = (ms: number): RawBuilder<Date> => sql`now() + ${ms} * interval '1 millisecond'`;

/**
 * Runs `work` unless another process is at it, or began it within `restMs`. It saves doing a thing twice, and is
 * no lock: a process that stalls past its lease goes on beside the next one.
 */
export async function underLease(
  { db, log }: Pick<Services, "db" | "log">,
  name: string,
  restMs: number,
  work: () => Promise<unknown>,
): Promise<boolean> {
  const holder = randomUUID();
  const { rows } = await sql`
    insert into perto.scheduled_tasks as task (name, started_at, holder, held_until)
    values (${name}, now(), ${holder}, ${inMs(LEASE)})
    on conflict (name) do update
      set started_at = excluded.started_at, holder = excluded.holder, held_until = excluded.held_until
      -- One that is still held died with its process, and is due again at once.
      where coalesce(task.held_until < now(), task.started_at <= ${inMs(-restMs)})
    returning name`.execute(db);
  if (rows.length === 0) return false;

  const mine = sql`name = ${name} and holder = ${holder}`;
  const renew = (): Promise<unknown> =>
    sql`update perto.scheduled_tasks set held_until = ${inMs(LEASE)} where ${mine}`
      .execute(db)
      .catch((error) => log.warn({ error, task: name }, "a task's lease was not renewed"));
  const renewing = setInterval(renew, RENEW_EVERY).unref();
  try {
    await work();
    return true;
  } finally {
    clearInterval(renewing);
    await sql`update perto.scheduled_tasks set holder = null, held_until = null where ${mine}`.execute(db);
  }
}
