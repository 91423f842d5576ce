import { randomUUID } from "node:crypto";
import pg from "pg";
import { type Flags, Skipped } from "./part.ts";

export const NO_POSTGRES = "it needs a Postgres server with pgvector: give --postgres URL";

export const postgresOf = (flags: Flags): string | undefined =>
  flags.postgres ?? (process.env.TEST_DATABASE_URL || undefined);

async function run(server: string, statement: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A new database on the server that `--postgres` names. Without one, the part is skipped. */
export async function scratchDatabase(flags: Flags): Promise<{ url: string; remove(): Promise<void> }> {
  const server = postgresOf(flags);
  if (!server) throw new Skipped(NO_POSTGRES);
  const name = `perto_bench_${randomUUID().replaceAll("-", "")}`;
  await run(server, `create database ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return { url: url.href, remove: () => run(server, `drop database ${name} with (force)`) };
}
