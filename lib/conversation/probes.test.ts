import { sql } from "kysely";
import { expect, test } from "vitest";
import { gate, HANG, refuse } from "../../test/scripted-model.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { answerReadiness } from "./probes.ts";
import { scrape } from "./scrape.ts";

const world = useWorld((model) => ({
  PERTO_EMBEDDING_BASE_URL: model.url,
  PERTO_EMBEDDING_MODEL: "scripted",
  PERTO_SHUTDOWN_GRACE: "0",
}));

async function readiness(phase = "serving") {
  const { status, body } = await answerReadiness(world.runtime, phase);
  return { code: status, ...JSON.parse(body) };
}

async function samples() {
  const lines = (await scrape(world.runtime)).matchAll(/^perto_(\S+) (\S+)$/gm);
  return Object.fromEntries([...lines].map(([, series, value]) => [series, Number(value)]));
}

test("an embedder's outage degrades the instance, and a start, a broken queue or a hanging database take it out", async () => {
  const { db, embedder, pool } = world.runtime;
  world.model.embeds = () => refuse(500);
  await embedder.isWorking();
  expect(await readiness()).toMatchObject({
    code: 200,
    status: "degraded",
    checks: { models: { embedder: "failing" } },
  });
  expect(await readiness("starting")).toMatchObject({ code: 503, status: "starting" });

  await sql`alter table pgboss.queue rename to gone`.execute(db);
  expect(await readiness()).toMatchObject({ code: 503, checks: { database: "ok", queue: "failed" } });
  await sql`alter table pgboss.gone rename to queue`.execute(db);

  const released = gate();
  const holdConnection = () =>
    new Promise((held) => db.transaction().execute(() => held(undefined) ?? released));
  await Promise.all(Array.from({ length: pool?.().max ?? 1 }, holdConnection));
  const probed = readiness();
  if (pool) await eventually(() => expect(pool().waiting).toBeGreaterThan(0));
  const [hanging, seen] = await Promise.all([probed, samples()]);
  released.open();
  expect(hanging).toMatchObject({ code: 503, status: "unavailable", checks: { database: "timeout" } });
  expect(seen.database_up).toBe(0);
  if (pool) expect(seen.database_waiting_queries).toBeGreaterThan(0);
  expect((await readiness()).code).toBe(200);
});

test("a reply that shutdown cuts off is handed back at once, however often", async () => {
  const user = await world.join();
  world.model.usually = () => ["Half. ", HANG];
  user.say("hello").catch(() => {});
  // The clock stands still, so no lease runs out. Three crashes would be the end of it.
  for (const calls of [1, 2, 3]) {
    await eventually(() => expect(world.model.requests).toHaveLength(calls));
    if (calls === 3) world.model.next("Whole.");
    await world.restart();
  }
  await eventually(async () => expect(await samples()).toMatchObject({ 'replies_total{outcome="done"}': 1 }));
});
