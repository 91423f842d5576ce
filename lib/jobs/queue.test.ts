import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { readyStorage } from "../../test/storage.ts";
import { eventually } from "../../test/world.ts";
import { readSettings } from "../config/settings.ts";
import { openDatabase } from "../db/database.ts";
import { migrate } from "../db/migrate.ts";
import { createLog } from "../telemetry/log.ts";
import { openJobs } from "./queue.ts";

const log = createLog("silent");
const FAR_OFF = Number.POSITIVE_INFINITY;
const [a, b, c] = [randomUUID(), randomUUID(), randomUUID()];
const opened = [];
let storage = null;
let database = null;

async function open(options = { supervise: false }) {
  opened.push(await openJobs(database, log, options));
  return opened.at(-1);
}

const jobsLeft = async () => (await sql`select 1 from pgboss.job`.execute(database.db)).rows.length;

beforeAll(async () => {
  storage = await readyStorage();
  database = await openDatabase(readSettings(storage.env), log);
  await migrate(database.db, "supabase/migrations");
});
afterEach(() => Promise.all(opened.splice(0).map((jobs) => jobs.close())));
afterAll(async () => {
  await database.close();
  await storage.remove();
});

test("a drain runs what is queued and what that queues, past a failure, and nothing once its time is up", async () => {
  const jobs = await open();
  const ran = [];
  await jobs.work("reflect", async (id) => {
    if (id === a) throw new Error("broken");
    await jobs.enqueue(database.db, "reflect-with-model", id);
  });
  await jobs.work("reflect-with-model", async (id) => void ran.push(id));
  await jobs.enqueueAll("reflect", [a, b, c, b]);

  await jobs.drain(Date.now() - 1);
  expect(await jobsLeft()).toBe(3);
  await jobs.drain(FAR_OFF);
  expect(ran.sort()).toEqual([b, c].sort());
  expect(await jobsLeft()).toBe(0);
});

test("a slow job holds up only its own conversation, here and on another worker", async () => {
  const [first, second] = [await open({ supervise: true }), await open()];
  const slow = Promise.withResolvers();
  const ran = [];
  const run = async (id) => {
    ran.push(id);
    if (id === a) await slow.promise;
  };
  await first.enqueueAll("reflect", [a]);
  await first.work("reflect", run, () => 2);
  await second.work("reflect", run, () => 2);
  await eventually(() => expect(ran).toEqual([a]));

  await first.enqueueAll("reflect", [a, b]);
  first.wake();
  await eventually(() => expect(ran).toEqual([a, b]));
  await second.enqueueAll("reflect", [c]);
  await second.drain(FAR_OFF);
  await eventually(() => expect(ran).toEqual([a, b, c]));

  const stopped = first.stopWorking();
  slow.resolve();
  await stopped;
  expect(ran).toEqual([a, b, c]);
  await second.drain(FAR_OFF);
  expect(ran).toEqual([a, b, c, a]);
});

test("a job whose process died gives way to the next", async () => {
  const jobs = await open();
  const ran = [];
  await jobs.work("reflect", async (id) => void ran.push(id));
  await jobs.enqueueAll("reflect", [a]);
  await sql`update pgboss.job set state = 'active', heartbeat_on = now() - interval '11 seconds'`.execute(
    database.db,
  );
  await jobs.enqueueAll("reflect", [a]);
  await jobs.drain(FAR_OFF);
  expect(ran).toEqual([a]);
  expect(await jobsLeft()).toBe(0);
});
