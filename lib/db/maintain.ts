// What a Postgres server's background processes do, for PGlite, which has none.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Db } from "./tables.ts";

const CHECKPOINT_AFTER_BYTES = 16 * 2 ** 20;
// Each statement holds up every request, so they are let in between.
const REST_MS = 20;

/** By autovacuum's own thresholds, the last of which keeps transaction ids from wrapping around. */
async function dueStatements(db: Db): Promise<string[]> {
  await sql`select pg_stat_force_next_flush()`.execute(db);
  const { rows } = await sql<{ name: string; needsVacuum: boolean; needsAnalyze: boolean }>`
    select relid::regclass::text as name,
      n_dead_tup > 50 + 0.2 * reltuples or n_ins_since_vacuum > 1000 + 0.2 * reltuples
        or age(relfrozenxid) > 200000000 as needs_vacuum,
      relkind = 'r' and pg_class.relname <> 'pg_statistic'
        and n_mod_since_analyze > 50 + 0.1 * reltuples as needs_analyze
    from pg_stat_all_tables join pg_class on pg_class.oid = relid
    where relkind in ('r', 't') and relpersistence <> 't'`.execute(db);
  return rows.flatMap(({ name, needsVacuum, needsAnalyze }) => [
    ...(needsVacuum ? [`vacuum (process_toast off, skip_database_stats) ${name}`] : []),
    ...(needsAnalyze ? [`analyze ${name}`] : []),
  ]);
}

/** Frees dead rows, refreshes the planner's statistics, and trims the write-ahead log. One table at a time. */
export async function maintainEmbedded(db: Db, stop?: AbortSignal): Promise<void> {
  for (const statement of await dueStatements(db)) {
    if (stop?.aborted) return;
    await sql.raw(statement).execute(db);
    await sleep(REST_MS);
  }
  const { rows } = await sql`select from pg_control_checkpoint()
    where pg_current_wal_lsn() - redo_lsn > ${CHECKPOINT_AFTER_BYTES}::integer`.execute(db);
  if (rows.length === 0) return;
  await sql`vacuum (only_database_stats)`.execute(db);
  await sql`checkpoint`.execute(db);
}
