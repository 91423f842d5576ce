import { sql } from "kysely";
import { packagePath } from "../config/package-path.ts";
import { SCHEMA } from "../db/connection.ts";
import { applyNext, type Migration, readMigrations } from "../db/migrate.ts";
import type { Db } from "../db/tables.ts";
import { type Entry, type FindKey, type Header, readArchive, type Source } from "./archive.ts";
import { readTables, type Table } from "./catalog.ts";
import { BackupFailure } from "./failure.ts";

/** This release's migrations, and how many of them the backup had. */
export type History = { migrations: Migration[]; had: number };

export async function historyOf(name: string, header: Header): Promise<History> {
  const migrations = await readMigrations(packagePath("supabase", "migrations"));
  const unknown = header.migrations.find((version, index) => migrations[index]?.version !== version);
  if (!unknown) return { migrations, had: header.migrations.length };
  throw new BackupFailure(
    `${name} is from a newer release: it has migration ${unknown}, which this Perto does not have at that point. Upgrade Perto to restore it.`,
  );
}

async function runEach(trx: Db, statements: string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(trx);
}

/**
 * Takes off foreign keys and triggers, which needs no superuser, so that rows can come in any order and set nothing
 * off. Gives the function that puts them back, and thereby checks every reference.
 */
async function liftRules(trx: Db): Promise<() => Promise<void>> {
  const { rows } = await sql<{ lift: string; back: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as lift,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as back
    from pg_constraint where contype = 'f' and conparentid = 0 and connamespace = to_regnamespace(${SCHEMA}::text)
    union all
    select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable %s trigger %I', tgrelid::regclass,
        case tgenabled when 'A' then 'always' when 'R' then 'replica' end, tgname)
    from pg_trigger join pg_class on pg_class.oid = tgrelid
    where not tgisinternal and tgenabled <> 'D' and relnamespace = to_regnamespace(${SCHEMA}::text)`.execute(
    trx,
  );
  const [lift, back] = [rows.map((row) => row.lift), rows.map((row) => row.back)];
  await runEach(trx, lift);
  return () => runEach(trx, back);
}

/** Hears of a table or a column that someone added by hand. Unless it throws, that is left out. */
export type OnUnknown = (name: string) => void;

async function insertRows(
  trx: Db,
  tables: Table[],
  entry: Extract<Entry, { kind: "rows" }>,
  onUnknown: OnUnknown,
): Promise<void> {
  const table = tables.find(({ name }) => name === entry.table);
  if (!table) return onUnknown(`${SCHEMA}.${entry.table}`);
  const columns = entry.columns.flatMap((name, index) => {
    const column = table.columns.find((each) => each.name === name);
    if (!column) onUnknown(`${SCHEMA}.${entry.table}.${name}`);
    return column ? { ...column, index } : [];
  });
  const names = sql.raw(columns.map(({ quoted }) => quoted).join());
  const values = sql.raw(columns.map(({ type, index }) => `(line ->> ${index})::${type}`).join());
  await sql`insert into ${sql.raw(table.quoted)} (${names}) overriding system value
    select ${values} from jsonb_array_elements(${entry.rows}::text::jsonb) as line`.execute(trx);
}

/** Into a database with no tables: the schema as it was then, the rows, and the migrations since. */
export async function load(
  trx: Db,
  source: Source,
  findKey: FindKey,
  history: History,
  onUnknown: OnUnknown,
): Promise<void> {
  const { migrations, had } = history;
  while (await applyNext(trx, migrations.slice(0, had)));
  const tables = await readTables(trx);
  const all = tables.map(({ quoted }) => quoted).join();
  const putRulesBack = await liftRules(trx);
  // A migration may have put rows in, which the backup has too.
  await runEach(trx, [`truncate ${all}`]);
  await readArchive(source, findKey, async (entry) => {
    if (entry.kind === "rows") await insertRows(trx, tables, entry, onUnknown);
    if (entry.kind === "sequence") {
      // That of a table which was left out is not there, and setval passes over a null.
      await sql`select setval(to_regclass(format('%I.%I', ${SCHEMA}::text, ${entry.name}::text)),
        ${entry.value}::text::bigint)`.execute(trx);
    }
  });
  await runEach(trx, [`analyze ${all}`]);
  await putRulesBack();
  while (await applyNext(trx, migrations));
}
