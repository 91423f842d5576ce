import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { BACKUP } from "../lib/backup/command.ts";
import { runRestore } from "../lib/backup/restore-command.ts";
import { readSettings } from "../lib/config/settings.ts";
import { openDatabase } from "../lib/db/database.ts";
import { createLog } from "../lib/telemetry/log.ts";
import { allTables } from "./catalog.ts";

/** As `perto backup` does. `parts` may be a runtime. */
export const backUpTo = (parts, ...words) => BACKUP.read(words)(parts);

/** As `perto restore` does, with these settings. */
export const restoreWith = (env, now, ...words) =>
  runRestore({ settings: readSettings(env), now, cwd: "" }, words);

export const masterKeyIn = ({ PERTO_DATA_DIR }) => readFileSync(join(PERTO_DATA_DIR, "master.key"), "utf8");

export async function withDatabase(env, use) {
  const { db, close } = await openDatabase(readSettings(env), createLog("silent"));
  return use(db).finally(close);
}

export const OF_RUNNING_PROCESSES = ["perto.key_holders", "perto.scheduled_tasks"];

/** Every row, and every rule that a restore lifts, read without any of the backup's code. */
export function everythingIn(db) {
  return db.transaction().execute(async (trx) => {
    await sql`set local timezone = 'UTC'`.execute(trx);
    await sql`set local search_path = ''`.execute(trx);
    const lines = async (query) => (await query.execute(trx)).rows.map(({ line }) => line).sort();
    const found = {
      migrations: await lines(sql`select version as line from supabase_migrations.schema_migrations`),
      references: await lines(sql`select conname || pg_get_constraintdef(oid) as line from pg_constraint
        where contype = 'f' and connamespace = 'perto'::regnamespace`),
      triggers: await lines(sql`select tgname || tgenabled::text as line from pg_trigger
        where not tgisinternal and tgrelid::regclass::text like 'perto.%'`),
      sequences: await lines(sql`select concat(sequencename, last_value) as line from pg_sequences
        where schemaname = 'perto'`),
    };
    for (const table of await allTables(trx)) {
      if (table.startsWith("perto.") && !OF_RUNNING_PROCESSES.includes(table))
        found[table] = await lines(sql`select to_jsonb(held)::text as line from ${sql.raw(table)} as held`);
    }
    return found;
  });
}
