import { sql } from "kysely";

/** Every table outside Postgres's own schemas, as "schema.table". A partition counts as its parent. */
export async function allTables(db) {
  const { rows } = await sql`
    select nspname || '.' || relname as name from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where relkind in ('r', 'p', 'm') and not relispartition and nspname !~ '^(pg_|information_schema$)'
    order by 1`.execute(db);
  return rows.map(({ name }) => name);
}

/** The tables with a row that has any of `marks` anywhere in it. */
export async function tablesMentioning(db, marks) {
  const found = [];
  for (const table of await allTables(db)) {
    const { rows } = await sql`select from ${sql.raw(table)} as held
      where held::text like any(${marks.map((mark) => `%${mark}%`)}) limit 1`.execute(db);
    if (rows.length > 0) found.push(table);
  }
  return found;
}
