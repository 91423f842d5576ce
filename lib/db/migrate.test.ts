import { cp, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { emptyStorage, scratchFolder } from "../../test/storage.ts";
import { readSettings } from "../config/settings.ts";
import { openJobs } from "../jobs/queue.ts";
import { createLog } from "../telemetry/log.ts";
import { openDatabase } from "./database.ts";
import { migrate } from "./migrate.ts";

const MIGRATIONS = "supabase/migrations";
const log = createLog("silent");

async function emptyDatabase() {
  const storage = await emptyStorage();
  const database = await openDatabase(readSettings(storage.env), log);
  onTestFinished(() => database.close().then(storage.remove));
  return { ...database, query: async (text, on = database.db) => (await sql.raw(text).execute(on)).rows };
}

test("each file is applied once, even by instances that start together, and recorded as the Supabase CLI does", async () => {
  const { db, query } = await emptyDatabase();
  await Promise.all([migrate(db, MIGRATIONS), migrate(db, MIGRATIONS)]);

  const history = await query("select * from supabase_migrations.schema_migrations order by version");
  expect(history.map(({ version, name }) => `${version}_${name}.sql`)).toEqual(await readdir(MIGRATIONS));
  expect(history[0].statements).toContain("create schema perto");
});

test("a failing file is undone whole, and a history that does not match the files stops the start", async () => {
  const { db, query } = await emptyDatabase();
  const folder = await scratchFolder();
  onTestFinished(folder.remove);
  const add = (name, text) => writeFile(join(folder.path, name), text);
  await cp(MIGRATIONS, folder.path, { recursive: true });
  await add("notes.txt", "not a migration");

  await add("29990101000000_extra.sql", "create table perto.extra (note text default 'a;b'); select 1 / 0;");
  await expect(migrate(db, folder.path)).rejects.toThrow(/29990101000000_extra failed.*division by zero/);
  expect(await query("select to_regclass('perto.extra') as found")).toEqual([{ found: null }]);

  await add(
    "29990101000000_extra.sql",
    "-- it's mended; yes\ncreate table perto.extra (note text default 'a;b');\n",
  );
  await migrate(db, folder.path);
  await expect(migrate(db, MIGRATIONS)).rejects.toThrow(/has migration 29990101000000/);

  await add("28880101000000_late.sql", "select 1");
  await expect(migrate(db, folder.path)).rejects.toThrow(/28880101000000 is older/);
});

test("pgvector is used where a server already has it", async () => {
  const { db, query } = await emptyDatabase();
  await query("create extension vector with schema public");
  await migrate(db, MIGRATIONS);
  expect(await query("select perto.similarity('[1,0]', '[1,0]') as cosine")).toEqual([{ cosine: 1 }]);
});

test("Supabase's anon and authenticated roles reach no table, even where new objects are granted to them", async () => {
  const database = await emptyDatabase();
  const { db, query } = database;
  for (const role of ["anon", "authenticated"]) {
    await query(`do $$ begin create role ${role}; exception when duplicate_object then null; end $$`);
    await query(`alter default privileges grant all on tables to ${role}`);
    await query(`alter default privileges grant all on schemas to ${role}`);
  }
  await migrate(db, MIGRATIONS);
  await (await openJobs(database, log)).close();
  await query("insert into perto.instance_settings values ('probe', '')");
  const as = (role, text) =>
    db.transaction().execute((trx) => query(`set local role ${role}`, trx).then(() => query(text, trx)));

  const tables = await query(`select schemaname || '.' || tablename as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema')`);
  expect(tables.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["perto.messages", "perto.sessions", "pgboss.job"]),
  );
  for (const role of ["anon", "authenticated"]) {
    for (const { name } of tables) {
      await expect(as(role, `select * from ${name}`), name).rejects.toThrow(/permission denied/);
      await expect(as(role, `delete from ${name}`), name).rejects.toThrow(/permission denied/);
    }
  }

  // The second line of defence, after someone's careless grant.
  await query("grant usage on schema perto to anon");
  await query("grant all on all tables in schema perto to anon");
  expect(await as("anon", "select * from perto.instance_settings")).toEqual([]);
  expect(
    await query("select tablename from pg_tables where schemaname = 'perto' and not rowsecurity"),
  ).toEqual([]);
});
