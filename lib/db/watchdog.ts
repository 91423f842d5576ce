import type { Socket } from "node:net";
import pg from "pg";
import { SECOND } from "../config/clock.ts";
import type { Log } from "../telemetry/log.ts";
import { databaseAway } from "./outage.ts";

const PATIENCE = 5 * SECOND;

/** A refusal is an answer too: a server with no room for one more client is still serving the others. */
async function answers(config: pg.ClientConfig): Promise<boolean> {
  const probe = new pg.Client({ ...config, connectionTimeoutMillis: PATIENCE, query_timeout: PATIENCE });
  probe.on("error", () => {});
  try {
    await probe.connect();
    await probe.query("select 1");
    return true;
  } catch (error) {
    return error instanceof pg.DatabaseError;
  } finally {
    probe.connection.stream.destroy();
  }
}

/**
 * Fails the queries that wait on a server that has frozen or been cut off. A time limit on each would also end
 * a long migration, so a query that takes long only prompts the question whether the server still answers.
 */
export function watchPool(pool: pg.Pool, config: pg.ClientConfig, log: Log, askAfterMs = PATIENCE): void {
  const timers = new Map<pg.PoolClient, NodeJS.Timeout>();
  let asking: Promise<boolean> | undefined;

  async function check(client: pg.PoolClient): Promise<void> {
    const timer = timers.get(client);
    const socket = client.connection.stream as Socket;
    const { bytesRead } = socket;
    asking ??= answers(config).finally(() => {
      asking = undefined;
    });
    const isThere = await asking;
    if (timers.get(client) !== timer) return;
    // The question may have waited behind this very connection, in a pooler.
    if (isThere || socket.bytesRead > bytesRead) return void timer?.refresh();
    log.warn("the database does not answer, so a connection was dropped");
    socket.destroy(databaseAway("The database does not answer."));
  }

  pool.on("acquire", (client) => timers.set(client, setTimeout(check, askAfterMs, client).unref()));
  pool.on("release", (_, client) => {
    clearTimeout(timers.get(client));
    timers.delete(client);
  });
}
