import { randomBytes } from "node:crypto";
import { setImmediate as letRequestsIn } from "node:timers/promises";
import { sql } from "kysely";
import type { Settings } from "../config/settings.ts";
import { SCHEMA } from "../db/connection.ts";
import type { Db } from "../db/tables.ts";
import { sealerOf } from "../vault/cipher.ts";
import { countByMaster, instanceKeyRow } from "../vault/wrapping.ts";
import type { Entry, Header } from "./archive.ts";
import { prepareForBulk, readTables, type Table } from "./catalog.ts";
import { MEGABYTE, requireRoom } from "./failure.ts";

/** The database at one moment. */
export type Snapshot = Omit<Header, "createdAt"> & { entries: AsyncIterable<Entry> };

type Outline = Omit<Snapshot, "entries"> & { tables: Table[]; sequences: Entry[] };

// These say which processes are running, and none of them will be after a restore.
const NOT_KEPT = new Set(["key_holders", "scheduled_tasks"]);

const PAGES_AT_ONCE = 32;
// Long values are stored apart, so a page of their rows can stand for megabytes.
const PAGES_AT_ONCE_IF_LONG = 1;
const ROOM_TO_SPARE = 32 * MEGABYTE;

export async function keptTables(db: Db): Promise<Table[]> {
  return (await readTables(db)).filter(({ name }) => !NOT_KEPT.has(name));
}

async function readOutline(trx: Db): Promise<Outline> {
  const tables = await keptTables(trx);
  // A migration has to wait, and so does whatever would move rows to other pages.
  await sql.raw(`lock table ${tables.map(({ quoted }) => quoted).join()} in access share mode`).execute(trx);
  const { rows } = await sql<Pick<Header, "migrations" | "databaseBytes">>`select
    array(select version::text from supabase_migrations.schema_migrations order by 1) as migrations,
    (select sum(pg_total_relation_size(oid))::float8 from pg_class
      where relnamespace = to_regnamespace(${SCHEMA}::text) and relkind = 'r') as database_bytes`.execute(
    trx,
  );
  const sequences = await sql<{ name: string; value: string }>`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = ${SCHEMA} and last_value is not null`.execute(trx);
  const inUse = sealerOf((await instanceKeyRow(trx)).sealedKey);
  return {
    migrations: rows[0]?.migrations ?? [],
    databaseBytes: rows[0]?.databaseBytes ?? 0,
    keys: [inUse, ...[...(await countByMaster(trx)).keys()].filter((id) => id !== inUse)],
    tables,
    sequences: sequences.rows.map((row) => ({ kind: "sequence", ...row })),
  };
}

/** By ranges of pages, which need no index or cursor and bound a batch by its size. */
async function* rowsOf(db: Db, { name, quoted, columns }: Table): AsyncGenerator<Entry> {
  const sizes = await sql<{ pages: number; hasLongValues: boolean | null }>`
    select (max(pg_relation_size(oid)) / current_setting('block_size')::integer)::float8 as pages,
      bool_or(pg_relation_size(reltoastrelid) > 0) as has_long_values
    from pg_class where oid = ${quoted}::text::regclass
      or oid in (select relid from pg_partition_tree(${quoted}::text::regclass))`.execute(db);
  const { pages = 0, hasLongValues } = sizes.rows[0] ?? {};
  const step = hasLongValues ? PAGES_AT_ONCE_IF_LONG : PAGES_AT_ONCE;
  const values = sql.raw(columns.map((column) => `${column.quoted}::text`).join());
  for (let page = 0; page < pages; page += step) {
    const { rows } = await sql<{ count: number; rows: string }>`
      select count(*)::integer as count, json_agg(array[${values}])::text as rows from ${sql.raw(quoted)}
      where ctid >= ${`(${page},0)`}::text::tid and ctid < ${`(${page + step},0)`}::text::tid`.execute(db);
    if (rows[0]?.count)
      yield { kind: "rows", table: name, columns: columns.map((each) => each.name), ...rows[0] };
    await letRequestsIn();
  }
}

function snapshotOf(db: Db, { tables, sequences, ...facts }: Outline): Snapshot {
  async function* entries(): AsyncGenerator<Entry> {
    for (const table of tables) yield* rowsOf(db, table);
    yield* sequences;
  }
  return { ...facts, entries: entries() };
}

/**
 * PGlite has one connection, so an open transaction stops every chat. It is held only while the tables are
 * copied inside the database, which is many times quicker than reading them out.
 */
async function useCopies<T>(db: Db, dataDir: string, use: (snapshot: Snapshot) => Promise<T>): Promise<T> {
  const prefix = `pg_temp.backup_${randomBytes(4).toString("hex")}`;
  const outline = await db.transaction().execute(async (trx) => {
    const { tables, ...facts } = await readOutline(trx);
    // For the copies, and for the file, which is on this disk by default.
    await requireRoom(dataDir, 3 * facts.databaseBytes + ROOM_TO_SPARE, "a backup");
    const copies: Table[] = [];
    for (const table of tables) {
      const quoted = `${prefix}_${copies.length}`;
      await sql.raw(`create temp table ${quoted} as table ${table.quoted}`).execute(trx);
      copies.push({ ...table, quoted });
    }
    return { ...facts, tables: copies };
  });
  const drop = sql.raw(`drop table if exists ${outline.tables.map(({ quoted }) => quoted).join()}`);
  return use(snapshotOf(db, outline)).finally(() => drop.execute(db));
}

/** `use` must not query the database. */
export function withSnapshot<T>(
  db: Db,
  settings: Pick<Settings, "databaseUrl" | "dataDir">,
  use: (snapshot: Snapshot) => Promise<T>,
): Promise<T> {
  if (!settings.databaseUrl) return useCopies(db, settings.dataDir, use);
  return db
    .transaction()
    .setIsolationLevel("repeatable read")
    .setAccessMode("read only")
    .execute(async (trx) => {
      await prepareForBulk(trx);
      return use(snapshotOf(trx, await readOutline(trx)));
    });
}
