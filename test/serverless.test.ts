import { randomBytes } from "node:crypto";
import { readdir } from "node:fs/promises";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { gate, startScriptedModel } from "./scripted-model.ts";
import { client, freePort, scriptedEnv, startServer } from "./server.ts";
import { emptyStorage, onPostgresServer } from "./storage.ts";
import { SECRET_KEY, startStorageServer } from "./storage-server.ts";
import { eventually } from "./world.ts";

const CRON_SECRET = "a-secret-for-the-cron";
// Next's own server runs the bundles alone, with nothing from bin/, as Vercel does.
const NEXT_START = [process.execPath, "node_modules/next/dist/bin/next", "start", "-H", "127.0.0.1"];

test("a function that cannot start names the settings in its log", async () => {
  const server = await startServer({ VERCEL: "1" }, NEXT_START, "Ready");
  onTestFinished(() => server.stop());
  expect((await client(server.url).fetch("/api/v1/me")).status).toBe(500);
  await eventually(() => expect(server.output).toMatch(/Perto cannot start.*DATABASE_URL.*CRON_SECRET/));
});

describe.runIf(onPostgresServer)("as a serverless function (needs TEST_DATABASE_URL)", () => {
  let model = null;
  let storage = null;
  let bucket = null;
  let server = null;
  let user = null;
  // Every request does work, so the tests look at the database, where looking does none.
  let database = null;
  const count = async (rows) => (await database.query(`select count(*)::int from ${rows}`)).rows[0].count;
  const cron = (secret) => client(server.url).call("GET", "/api/cron", undefined, { authorization: secret });
  const asleep = () =>
    eventually(async () =>
      expect(
        await count("pg_stat_activity where datname = current_database() and application_name = 'perto'"),
      ).toBe(0),
    );

  beforeAll(async () => {
    [model, storage, bucket] = await Promise.all([
      startScriptedModel(),
      emptyStorage(),
      startStorageServer(),
    ]);
    const port = await freePort();
    const env = {
      ...storage.env,
      ...scriptedEnv(model),
      VERCEL: "1",
      PORT: port,
      PERTO_URL: `http://127.0.0.1:${port}`,
      PERTO_MASTER_KEY: randomBytes(32).toString("hex"),
      PERTO_MODELS_DIR: `${storage.env.PERTO_DATA_DIR}/models`,
      PERTO_EMBEDDING_MODEL: "",
      PERTO_SIGNALS: "",
      SUPABASE_URL: bucket.url,
      SUPABASE_SECRET_KEY: SECRET_KEY,
      CRON_SECRET,
    };
    server = await startServer(env, NEXT_START, "Ready");
    database = new pg.Client(storage.env.DATABASE_URL);
    await database.connect();
    user = client(server.url);
    await user.signUp();
    await user.call("PUT", "/api/v1/me", { adult: true });
  });
  afterAll(async () => {
    await database.end();
    await model.close();
    await server.stop();
    bucket.close();
    await storage.remove();
  });

  test("a reply and its reflection finish after the browser has left, and then all goes quiet", async () => {
    const [rest, leave] = [gate(), new AbortController()];
    model.next("Lovely. ", rest, "Tell me more.");
    const body = { persona: "ana", text: "I live in Lisbon." };
    user.fetch("/api/v1/chat", { method: "POST", body, signal: leave.signal }).catch(() => {});
    await eventually(() => expect(model.requests).toHaveLength(1));
    leave.abort();
    rest.open();

    await eventually(async () => expect(await count("perto.claims")).toBe(1));
    await asleep();
    expect(await count("perto.replies where status <> 'done'")).toBe(0);
    expect(await count("pgboss.job")).toBe(0);
    expect(await readdir(storage.env.PERTO_DATA_DIR)).toEqual([]);
  });

  test("the cron needs its secret, and runs the long tasks that requests leave alone", async () => {
    const retention = "perto.scheduled_tasks where name = 'applying the retention rule'";
    for (const wrong of ["", "Bearer", `Bearer ${CRON_SECRET}x`])
      expect((await cron(wrong)).status).toBe(401);
    expect(await count(retention)).toBe(0);

    const twice = await Promise.all([1, 2].map(() => cron(`Bearer ${CRON_SECRET}`)));
    expect(twice).toMatchObject([1, 2].map(() => ({ status: 200, body: { failed: [] } })));
    expect(await count(retention)).toBe(1);
  });

  test("an erasure is listed in the bucket", async () => {
    expect((await user.call("DELETE", "/api/v1/me")).status).toBe(204);
    expect([...bucket.objects.keys()].join()).toContain("erasures/");
  });
});
