import { PostgresDialect } from "kysely";
import pg from "pg";
import { SECOND } from "../config/clock.ts";
import { reasonOf, StartError } from "../config/start-error.ts";
import type { Log } from "../telemetry/log.ts";
import { type Database, queryBuilder } from "./connection.ts";

// Everything shares one pool, which has to fit in the 15 clients of a small Supabase project.
const POOL_SIZE = 10;

export async function openServer(connectionString: string, log: Log): Promise<Database> {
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
