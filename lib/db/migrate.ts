import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { reasonOf, StartError } from "../config/start-error.ts";
import type { Db } from "./tables.ts";

export type Migration = { version: string; name: string; statements: string[] };

const FILE_NAME = /^(\d+)_(.+)\.sql$/;
// A statement is anything up to a semicolon that is outside comments, quotes and dollar quotes.
const STATEMENT = /(?:--[^\n]*|\/\*.*?\*\/|'[^']*'|"[^"]*"|(\$\w*\$).*?\1|[^;])+/gs;

export async function readMigrations(folder: string): Promise<Migration[]> {
  const migrations: Migration[] = [];
  for (const file of (await readdir(folder)).sort()) {
    const [, version, name] = FILE_NAME.exec(file) ?? [];
    if (!version || !name) continue;
    const statements = (await readFile(join(folder, file), "utf8")).match(STATEMENT) ?? [];
    migrations.push({ version, name, statements: statements.map((text) => text.trim()).filter(Boolean) });
  }
  return migrations;
}

async function appliedVersions(trx: Db): Promise<string[]> {
  await sql`create schema if not exists supabase_migrations`.execute(trx);
  await sql`create table if not exists supabase_migrations.schema_migrations
    (version text primary key, name text, statements text[])`.execute(trx);
  const { rows } = await sql<{ version: string }>`
    select version from supabase_migrations.schema_migrations order by version`.execute(trx);
  return rows.map((row) => row.version);
}

/** Those still to apply, in order. Throws if the history does not fit the files. */
export function pendingOf(migrations: Migration[], applied: string[]): Migration[] {
  const unknown = applied.find((version) => !migrations.some((migration) => migration.version === version));
  if (unknown) {
    throw new StartError(
      `The database has migration ${unknown}, which this Perto lacks. It belongs to a newer release or to another app.`,
    );
  }
  const pending = migrations.filter((migration) => !applied.includes(migration.version));
  const [next] = pending;
  if (next && next.version < (applied.at(-1) ?? "")) {
    throw new StartError(
      `Migration ${next.version} is older than one that is already applied. Give it a later date.`,
    );
  }
  return pending;
}

/** False when there was nothing left to apply. */
export async function applyNext(trx: Db, migrations: Migration[]): Promise<boolean> {
  // Instances may start together. A transaction lock also holds through a transaction pooler.
  await sql`select pg_advisory_xact_lock(hashtext('perto.migrate'))`.execute(trx);
  const [next] = pendingOf(migrations, await appliedVersions(trx));
  if (!next) return false;

  try {
    for (const statement of next.statements) await sql.raw(statement).execute(trx);
  } catch (error) {
    throw new StartError(`Migration ${next.version}_${next.name} failed and was undone: ${reasonOf(error)}.`);
  }
  await sql`insert into supabase_migrations.schema_migrations (version, name, statements)
    values (${next.version}, ${next.name}, ${next.statements})`.execute(trx);
  return true;
}

/** Applies each new file in its own transaction and records it as the Supabase CLI does, so either can go on. */
export async function migrate(db: Db, folder: string): Promise<void> {
  const migrations = await readMigrations(folder);
  while (await db.transaction().execute((trx) => applyNext(trx, migrations)));
}
