// How long the dashboard's report takes, for an admin and an analyst, after a year of use.
// Usage: [DATABASE_URL=postgres://...] npm run bench:dashboard -- [--users 10000] [--runs 5]
// On a Postgres server it makes a database of its own, and drops it afterwards.
import { randomBytes } from "node:crypto";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { sql } from "kysely";
import pg from "pg";
import { z } from "zod";
import { Activity } from "../lib/conversation/activity.ts";
import type { Services } from "../lib/conversation/services.ts";
import { dateOf, dayOf, WEEK, weekOf } from "../lib/insights/calendar.ts";
import { quantile } from "../lib/insights/figure.ts";
import { publishWeeks } from "../lib/insights/publish.ts";
import { readReport } from "../lib/insights/read-report.ts";
import type { Viewer } from "../lib/insights/report.ts";
import { seed } from "./dashboard/seed.ts";
import { openBench } from "./harness.ts";

const { values } = parseArgs({
  options: { users: { type: "string", default: "10000" }, runs: { type: "string", default: "5" } },
});
const count = z.coerce.number().int().positive();
const options = z.object({ users: count, runs: count }).safeParse(values);
if (!options.success) {
  console.error(z.prettifyError(options.error));
  process.exit(2);
}
const { users, runs } = options.data;

const NOW = new Date("2027-03-10T15:00:00Z");
const TODAY = dayOf(NOW);
const LAST_WEEK = weekOf(TODAY) - WEEK;
const RANGES = [
  { name: "7 days", days: 7, persona: null },
  { name: "90 days", days: 90, persona: null },
  { name: "90 days, one persona", days: 90, persona: "ana" },
  { name: "366 days", days: 366, persona: null },
];

/** `stall` is the longest that a chat on the same instance would have had to wait. */
async function timed(work: () => Promise<unknown>): Promise<{ ms: number; stall: number }> {
  const delays = monitorEventLoopDelay({ resolution: 5 });
  delays.enable();
  await sleep(10);
  const start = performance.now();
  await work();
  const ms = Math.round(performance.now() - start);
  await sleep(10);
  delays.disable();
  return { ms, stall: Math.round(delays.max / 1e6) };
}

async function measure(services: Services): Promise<void> {
  const { db } = services;
  await seed(services, users);
  // As autovacuum would. PGlite has none.
  if (services.settings.databaseUrl) await sql`analyze`.execute(db);
  const { rows } = await sql`select count(*) as days_of_use, sum(messages) as messages,
    count(distinct user_id) filter (where day between ${LAST_WEEK} and ${LAST_WEEK + WEEK - 1}) as active_last_week
    from perto.activity_days`.execute(db);
  console.log(`${users} users on ${services.settings.databaseUrl ? "Postgres" : "PGlite"}:`, rows[0]);

  const signs = await db
    .selectFrom("wellbeingDays")
    .selectAll()
    .where("day", "<", LAST_WEEK + WEEK)
    .execute();
  const unreleaseLastWeek = async (): Promise<void> => {
    await db.deleteFrom("releases").where("week", "=", LAST_WEEK).execute();
    for (let at = 0; at < signs.length; at += 2000)
      await db
        .insertInto("wellbeingDays")
        .values(signs.slice(at, at + 2000))
        .execute();
  };
  console.log("Releasing the whole year in the background:", await timed(() => publishWeeks(services)));

  const results = [];
  for (const viewer of ["admin", "analyst"] satisfies Viewer[]) {
    for (const { name, days, persona } of RANGES) {
      const ask = (): Promise<unknown> =>
        readReport(services, viewer, { from: dateOf(TODAY - days + 1), to: dateOf(TODAY), persona });
      await unreleaseLastWeek();
      const first = await timed(ask);
      const later = [];
      for (let run = 0; run < runs; run++) later.push(await timed(ask));
      results.push({
        viewer,
        range: name,
        "last week unreleased, ms": first.ms,
        "later, median ms": quantile(
          later.map(({ ms }) => ms),
          0.5,
        ),
        "longest stall, ms": Math.max(first.stall, ...later.map(({ stall }) => stall)),
      });
    }
  }
  console.table(results);
}

async function measureOn(databaseUrl?: string): Promise<void> {
  const env = { DATABASE_URL: databaseUrl, PERTO_EMBEDDING_MODEL: "off", PERTO_SIGNALS: "words" };
  const { runtime, close } = await openBench(env, { clock: { now: () => NOW } });
  try {
    // The runtime's own tasks would release the weeks first, and try to reflect on chats that have no messages.
    await runtime.activity.close(0);
    await measure({ ...runtime, activity: new Activity(runtime.log) });
  } finally {
    await close();
  }
}

async function measureOnServer(serverUrl: string): Promise<void> {
  const server = new pg.Client(serverUrl);
  const name = `perto_bench_${randomBytes(6).toString("hex")}`;
  await server.connect();
  try {
    await server.query(`create database ${name}`);
    await measureOn(Object.assign(new URL(serverUrl), { pathname: name }).href);
  } finally {
    await server.query(`drop database if exists ${name} with (force)`).finally(() => server.end());
  }
}

await (process.env.DATABASE_URL ? measureOnServer(process.env.DATABASE_URL) : measureOn());
