import { once } from "node:events";
import { connect, createServer } from "node:net";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { onPostgresServer } from "../../test/storage.ts";
import { createLog } from "../telemetry/log.ts";
import { isDatabaseOutage } from "./outage.ts";
import { watchPool } from "./watchdog.ts";

test.runIf(onPostgresServer)(
  "a slow query is left alone, and one that a server will never answer fails as an outage",
  async () => {
    const server = new URL(process.env.TEST_DATABASE_URL);
    const sockets = [];
    const network = createServer((near) => {
      const far = connect(Number(server.port || 5432), server.hostname);
      for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
      near.pipe(far).pipe(near);
    }).listen(0, "127.0.0.1");
    await once(network, "listening");
    const config = {
      connectionString: Object.assign(new URL(server), { host: `127.0.0.1:${network.address().port}` }).href,
    };
    const pool = new pg.Pool(config).on("connect", (client) => client.on("error", () => {}));
    watchPool(pool, config, createLog("silent"), 20);
    onTestFinished(() => {
      for (const socket of sockets) socket.destroy();
      return pool.end();
    });

    await pool.query("select pg_sleep(0.3)");
    expect(await pool.query("select nonsense").catch(isDatabaseOutage)).toBe(false);
    await pool.query("select 1");

    network.close();
    for (const socket of sockets) socket.unpipe();
    await expect(pool.query("select 1")).rejects.toThrow("The database does not answer.");
    expect(pool.totalCount).toBe(0);
    expect(await pool.query("select 1").catch(isDatabaseOutage)).toBe(true);
  },
);
