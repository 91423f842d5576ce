import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite, types } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import { CamelCasePlugin, type Dialect, Kysely, PGliteDialect, PostgresDialect } from "kysely";
import pg from "pg";
import { type ConstructorOptions, fromPglite } from "pg-boss";
import { SECOND } from "../config/clock.ts";
import type { Settings } from "../config/settings.ts";
import { reasonOf, StartError } from "../config/start-error.ts";
import type { Log } from "../telemetry/log.ts";
import { lockFolder } from "./folder-lock.ts";
import type { Db, Tables } from "./tables.ts";

export const SCHEMA = "perto";

export type Database = {
  db: Db;
  /** How pg-boss reaches the same connections. */
  queueConnection: Pick<ConstructorOptions, "db" | "backend">;
  close(): Promise<void>;
};

// Everything shares one pool, which has to fit in the 15 clients of a small Supabase project.
const POOL_SIZE = 10;

function queryBuilder(dialect: Dialect): Db {
  const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];
  return new Kysely<Tables>({ dialect, plugins }).withSchema(SCHEMA);
}

/** PGlite's own parser goes byte by byte, and all sealed text passes through it. */
const parseBytes = (hex: string): Buffer => Buffer.from(hex.slice(2), "hex");

async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, "database");
  if (!existsSync(folder)) {
    // Made aside and renamed, since a first start that is interrupted leaves a cluster that never opens.
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  const pglite = await PGlite.create(folder, {
    extensions: { vector },
    parsers: { [types.BYTEA]: parseBytes },
  });
  // PGlite has no autovacuum, so its planner has no statistics and takes every conversation for a short
  // one. It would then read and sort all of a long one for each page of it.
  await pglite.exec("set enable_bitmapscan = off");
  const db = queryBuilder(new PGliteDialect({ pglite }));
  return {
    db,
    queueConnection: { db: fromPglite(pglite), backend: "pglite" },
    close: () => pglite.close().finally(unlock),
  };
}

async function openServer(connectionString: string, log: Log): Promise<Database> {
  const pool = new pg.Pool({ connectionString, max: POOL_SIZE, connectionTimeoutMillis: 10 * SECOND });
  // Unheard, a dropped connection would end the process. Its query, if it had one, fails by itself.
  pool.on("error", (error) => log.warn({ error }, "lost a database connection"));
  pool.on("connect", (client) => client.on("error", () => {}));
  try {
    await pool.query("select 1");
  } catch (error) {
    throw new StartError(`DATABASE_URL leads to no database that Perto can use: ${reasonOf(error)}.`);
  }
  return {
    db: queryBuilder(new PostgresDialect({ pool })),
    queueConnection: { db: { executeSql: (text, values) => pool.query(text, values) } },
    close: () => pool.end(),
  };
}

export function openDatabase(
  settings: Pick<Settings, "databaseUrl" | "dataDir">,
  log: Log,
): Promise<Database> {
  return settings.databaseUrl ? openServer(settings.databaseUrl, log) : openEmbedded(settings.dataDir);
}
