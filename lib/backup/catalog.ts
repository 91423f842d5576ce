import { sql } from "kysely";
import { SCHEMA } from "../db/connection.ts";
import type { Db } from "../db/tables.ts";

/** `quoted` and `type` are SQL, as Postgres itself wrote it. */
export type Column = { name: string; quoted: string; type: string };

/** Its generated columns are left out, since Postgres works them out again. */
export type Table = { name: string; quoted: string; columns: Column[] };

/** Read from the catalog, so that no new table is forgotten. A partition counts as its parent. */
export async function readTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name, format('%I.%I', nspname, relname) as quoted, (
      select json_agg(json_build_object(
        'name', attname, 'quoted', quote_ident(attname), 'type', format_type(atttypid, atttypmod)) order by attnum)
      from pg_attribute where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
    ) as columns
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where nspname = ${SCHEMA} and relkind in ('r', 'p') and not relispartition
    order by relname`.execute(db);
  return rows;
}

export async function hasTable(db: Db, quoted: string): Promise<boolean> {
  const { rows } = await sql`select where to_regclass(${quoted}::text) is not null`.execute(db);
  return rows.length > 0;
}

/** For the rest of the transaction: values are written as any Postgres reads them, and no timeout cuts it short. */
export async function prepareForBulk(trx: Db): Promise<void> {
  // With row security off, a role that would be shown no rows gets an error instead.
  await sql`select set_config(name, value, true) from (values
    ('row_security', 'off'), ('extra_float_digits', '3'), ('datestyle', 'ISO'), ('intervalstyle', 'postgres'),
    ('bytea_output', 'hex'), ('statement_timeout', '0'), ('transaction_timeout', '0'),
    ('idle_in_transaction_session_timeout', '0')) as settings (name, value)`.execute(trx);
}
