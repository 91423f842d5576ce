import { PostgresDialect } from "kysely";
import pg from "pg";
import { SECOND } from "../config/clock.ts";
import type { Settings } from "../config/settings.ts";
import { reasonOf, StartError } from "../config/start-error.ts";
import type { Log } from "../telemetry/log.ts";
import { type Database, queryBuilder } from "./connection.ts";
import { watchPool } from "./watchdog.ts";

export type ServerSettings = Partial<Pick<Settings, "databaseCa" | "databasePool" | "role">>;

/** A frozen function cannot close its connections, so it lets them go before it rests. */
export const SERVERLESS_IDLE = SECOND;

/** `pg` lets a TLS parameter in the address replace the whole `ssl` option, and the certificate with it. */
function reachOver(address: string, ca: string | undefined): pg.PoolConfig {
  if (!ca) return { connectionString: address };
  const url = new URL(address);
  for (const name of [...url.searchParams.keys()]) if (name.startsWith("ssl")) url.searchParams.delete(name);
  return { connectionString: url.href, ssl: { ca } };
}

export async function openServer(address: string, settings: ServerSettings, log: Log): Promise<Database> {
  let pool: pg.Pool;
  try {
    pool = new pg.Pool({
      ...reachOver(address, settings.databaseCa),
      max: settings.databasePool,
      application_name: "perto",
      connectionTimeoutMillis: 10 * SECOND,
      idleTimeoutMillis: settings.role === "serverless" ? SERVERLESS_IDLE : 30 * SECOND,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10 * SECOND,
    });
    watchPool(pool, reachOver(address, settings.databaseCa), log);
    // Unheard, a dropped connection would end the process. Its query, if it had one, fails by itself.
    pool.on("error", (error) => log.warn({ error }, "lost a database connection"));
    pool.on("connect", (client) => client.on("error", () => {}));
    await pool.query("select 1");
  } catch (error) {
    const advice = /self.signed|unable to verify/i.test(reasonOf(error))
      ? " Give its root certificate in PERTO_DATABASE_CA."
      : "";
    throw new StartError(
      `DATABASE_URL leads to no database that Perto can use: ${reasonOf(error)}.${advice}`,
    );
  }
  return {
    db: queryBuilder(new PostgresDialect({ pool })),
    queueConnection: { db: { executeSql: (text, values) => pool.query(text, values) } },
    pool: () => ({
      total: pool.totalCount,
      idle: pool.idleCount,
      waiting: pool.waitingCount,
      max: pool.options.max,
    }),
    close: () => pool.end(),
  };
}
