import { type Compilable, type Expression, type OperationNodeSource, sql } from "kysely";
import type { Db } from "./tables.ts";

// A statement's round trip costs more than most of a turn's reads and writes do, so they share statements.

type Select<Row> = Expression<Row> & { execute(): Promise<Row[]> };

/** A select that has not been run, and what to make of its rows. */
export type Reader<Value> = { query: Select<unknown>; read(rows: unknown[]): Value };

export type Write = Compilable & OperationNodeSource;

type Values<Readers> = { [Name in keyof Readers]: Readers[Name] extends Reader<infer Value> ? Value : never };

export function reader<Row, Value>(query: Select<Row>, read: (rows: Row[]) => Value): Reader<Value> {
  return { query, read };
}

export async function readAlone<Value>({ query, read }: Reader<Value>): Promise<Value> {
  return read(await query.execute());
}

/** JSON has neither bytes nor times. The schema's names say which columns are those. */
function reviverOf(column: string): (value: unknown) => unknown {
  if (column.startsWith("sealed_")) return (hex) => hex && Buffer.from(String(hex).slice(2), "hex");
  if (/(^|_)(at|until)$/.test(column)) return (time) => time && new Date(String(time));
  return (value) => value;
}

export function revive(rows: Record<string, unknown>[]): unknown[] {
  const columns = Object.keys(rows[0] ?? {}).map((column) => ({
    column,
    name: column.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
    reviver: reviverOf(column),
  }));
  return rows.map((row) => {
    const revived: Record<string, unknown> = {};
    for (const { column, name, reviver } of columns) revived[name] = reviver(row[column]);
    return revived;
  });
}

/** One statement, so they all see the same moment. */
export async function readTogether<Readers extends Record<string, Reader<unknown>>>(
  db: Db,
  readers: Readers,
): Promise<Values<Readers>> {
  const named = Object.entries(readers);
  const lists = named.map(
    ([name, { query }]) => sql`(select json_agg(r) from ${query} r) as ${sql.id(name)}`,
  );
  // Each query has been through the plugins already.
  const { rows } = await sql<
    Record<string, Record<string, unknown>[] | null>
  >`select ${sql.join(lists)}`.execute(db.withoutPlugins());
  const values = named.map(([name, { read }]) => [name, read(revive(rows[0]?.[name] ?? []))]);
  return Object.fromEntries(values);
}

/** One statement. None sees what another writes, so no two may change the same row. Foreign keys are checked last. */
export async function writeTogether(db: Db, writes: Write[]): Promise<void> {
  if (writes.length === 0) return;
  const named = writes.map((write, index) => sql`${sql.id(`write${index}`)} as (${write})`);
  await sql`with ${sql.join(named)} select`.execute(db.withoutPlugins());
}
