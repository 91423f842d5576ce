// One instance on Postgres under a crowd of connected users, with scripted chat and embedding servers.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "../../lib/config/clock.ts";
import { seededRandom } from "../signals/random.ts";
import { Browser, type Turn } from "./load/browser.ts";
import { type Instance, startInstance } from "./load/instance.ts";
import { LATENCY, startModels } from "./load/models.ts";
import { seedAccounts } from "./load/seed.ts";
import { replyText, userTexts } from "./load/texts.ts";
import { type Crowd, randomArrivals, sendAt, waitUntil } from "./load/traffic.ts";
import { type Cpu, memoryOf, watchCpu } from "./load/usage.ts";
import { countFlag, type Flags, inMs, median, percentile, type Row, Skipped } from "./part.ts";
import { scratchDatabase } from "./postgres.ts";

export const FLAGS = {
  users: "load: connected users (2000)",
  rates: "load: messages a second, step by step (5,10,15,20,40)",
  seconds: "load: the length of each step (25)",
  history: "load: earlier turns that each user has had (8)",
  "node-flags": "load: flags for the server's Node, such as --node-flags=--cpu-prof",
};

const TARGET = { users: 2000, rate: 40, timesUnloaded: 3, idleMb: 512, loadedMb: 2048 };
const WARM_UP = { rate: 15, seconds: 15 };
// Far enough apart that no two wait for the model call together.
const UNLOADED = { messages: 60, apartMs: 300 };
// Reflection that keeps up is done this soon after the last reply. One catch-up may be needed.
const CLEARS_WITHIN = 6 * SECOND;

type Rig = { crowd: Crowd; instance: Instance; readCpu(): Promise<Cpu>; streamErrors: string[] };

const inMb = (mb: number): string => `${mb.toFixed(0)} MB`;
const inSeconds = (ms: number): string => `${(ms / SECOND).toFixed(1)} s`;
const spread = (ms: number[]): string => `${inMs(median(ms))}, ${inMs(percentile(ms, 0.95))}`;

/** A turn that never got that far counts as the longest of all. */
const timesTo = (turns: Turn[], mark: "calledAt" | "firstTextAt"): number[] =>
  turns.map((turn) => (turn[mark] ?? Number.POSITIVE_INFINITY) - turn.sentAt);

async function clearBacklog({ instance }: Rig): Promise<number> {
  const startedAt = performance.now();
  await waitUntil(async () => (await instance.pendingJobs()) === 0, MINUTE, 250);
  return performance.now() - startedAt;
}

async function runStep(
  rig: Rig,
  rate: number,
  seconds: number,
  unloadedMs: number,
): Promise<{ held: boolean; rows: Row[] }> {
  const { crowd, instance, streamErrors } = rig;
  const before = await rig.readCpu();
  const turns = await sendAt(crowd, randomArrivals(crowd.random, rate, seconds));
  const backlog = await instance.pendingJobs();
  const clearedMs = await clearBacklog(rig);
  const after = await rig.readCpu();

  const errors = [
    ...turns.flatMap(({ error }) => error ?? []),
    ...streamErrors.splice(0),
    ...instance.errors.splice(0),
  ];
  const waits = timesTo(turns, "calledAt");
  const ratio = percentile(waits, 0.95) / unloadedMs;
  const cpu = (of: keyof Cpu): string => inMs((after[of] - before[of]) / turns.length);
  const rows: Row[] = [
    {
      what: "wait (median, p95)",
      measured: `${spread(waits)}: ${ratio.toFixed(1)} times unloaded`,
      target: `under ${TARGET.timesUnloaded} times`,
      met: ratio < TARGET.timesUnloaded,
    },
    {
      what: "errors",
      measured: `${errors.length} in ${turns.length} messages${errors[0] ? `, first: ${errors[0].slice(0, 120)}` : ""}`,
      target: "none",
      met: errors.length === 0,
    },
    {
      what: "reflection left after the last reply",
      measured: `${backlog} jobs, cleared in ${inSeconds(clearedMs)}`,
      target: `within ${inSeconds(CLEARS_WITHIN)}`,
      met: clearedMs < CLEARS_WITHIN,
    },
    { what: "first text (median, p95)", measured: spread(timesTo(turns, "firstTextAt")) },
    {
      what: "CPU a message",
      measured: `app ${cpu("app")}, Postgres ${cpu("postgres")}, generator ${cpu("generator")}`,
    },
  ];
  return {
    held: rows.every(({ met }) => met !== false),
    rows: rows.map((row) => ({ ...row, what: `${rate} a second: ${row.what}` })),
  };
}

async function drive(rig: Rig, rates: number[], seconds: number): Promise<Row[]> {
  const { crowd, instance } = rig;
  const users = crowd.browsers.length;
  const idleMb = memoryOf(instance.pid).nowMb;

  console.error(`Connecting ${users} users at once…`);
  const stormAt = performance.now();
  const connected = Promise.all(crowd.browsers.map((browser) => browser.connect())).then(() => true);
  if (!(await Promise.race([connected, sleep(2 * MINUTE, false, { ref: false })])))
    throw new Error(`The users could not all connect. ${rig.streamErrors[0] ?? ""}`);
  const stormMs = performance.now() - stormAt;
  const stormErrors = rig.streamErrors.splice(0).length;

  await sendAt(crowd, randomArrivals(crowd.random, WARM_UP.rate, WARM_UP.seconds));
  await clearBacklog(rig);
  const quietFrom = await rig.readCpu();
  await sleep(10 * SECOND);
  const quietTo = await rig.readCpu();
  const share = (of: keyof Cpu): string => `${((quietTo[of] - quietFrom[of]) / 100).toFixed(1)}%`;
  const connectedMb = memoryOf(instance.pid).nowMb;

  const apart = Array.from({ length: UNLOADED.messages }, (_, index) => index * UNLOADED.apartMs);
  const unloaded = await sendAt(crowd, apart);
  const failed = unloaded.find(({ error }) => error);
  if (failed) throw new Error(`A message failed with no load: ${failed.error}.`);
  const unloadedWaits = timesTo(unloaded, "calledAt");
  await clearBacklog(rig);

  const steps: Row[] = [];
  let held = 0;
  for (const rate of rates) {
    console.error(`Sending ${rate} messages a second…`);
    const step = await runStep(rig, rate, seconds, percentile(unloadedWaits, 0.95));
    steps.push(...step.rows);
    if (step.held) held = Math.max(held, rate);
  }
  const { peakMb } = memoryOf(instance.pid);
  const { embedding, firstWord, nextWord, reflection } = LATENCY;
  return [
    {
      what: "scripted latencies",
      measured: `embedding ${embedding}, first word ${firstWord}, each next ${nextWord}, reflection ${reflection} ms`,
    },
    { what: `${users} streams opened at once`, measured: `${inSeconds(stormMs)}, ${stormErrors} errors` },
    {
      what: "a core, all connected and silent",
      measured: `app ${share("app")}, Postgres ${share("postgres")}`,
    },
    { what: "unloaded: wait (median, p95)", measured: spread(unloadedWaits) },
    { what: "unloaded: first text (median, p95)", measured: spread(timesTo(unloaded, "firstTextAt")) },
    ...steps,
    {
      what: "highest rate that held",
      measured: `${held} a second, with ${users} users`,
      target: `${TARGET.rate}, with ${TARGET.users}`,
      met: held >= TARGET.rate && users >= TARGET.users,
    },
    {
      what: "memory, idle",
      measured: inMb(idleMb),
      target: `under ${inMb(TARGET.idleMb)}`,
      met: idleMb < TARGET.idleMb,
    },
    { what: "memory, all connected and silent", measured: inMb(connectedMb) },
    {
      what: "memory, peak",
      measured: inMb(peakMb),
      target: `under ${inMb(TARGET.loadedMb)}`,
      met: peakMb < TARGET.loadedMb,
    },
  ];
}

export async function measure(flags: Flags): Promise<Row[]> {
  const size = { users: countFlag(flags, "users", TARGET.users), turns: countFlag(flags, "history", 8) };
  const seconds = countFlag(flags, "seconds", 25);
  const rates = (flags.rates ?? "5,10,15,20,40").split(",").map((rates) => countFlag({ rates }, "rates", 1));
  if (process.platform !== "linux") throw new Skipped("it reads memory and CPU time from Linux's /proc");

  const cleanUps: (() => unknown)[] = [];
  try {
    const database = await scratchDatabase(flags);
    cleanUps.push(database.remove);
    const models = await startModels(seededRandom(1));
    cleanUps.push(models.close);
    const env = {
      DATABASE_URL: database.url,
      PERTO_MASTER_KEY: randomBytes(32).toString("base64"),
      OPENAI_BASE_URL: models.url,
      PERTO_CHAT_MODEL: "scripted",
      PERTO_EMBEDDING_BASE_URL: models.url,
      PERTO_EMBEDDING_MODEL: "scripted",
      PERTO_SIGNALS: "words",
      PERTO_REFLECTION_CALLS: "64",
    };
    const random = seededRandom(2);
    const nextText = userTexts(random);

    console.error(`Making ${size.users} accounts…`);
    models.isInstant = true;
    const accounts = await seedAccounts(env, { theirs: nextText, hers: () => replyText(random) }, size);
    models.isInstant = false;
    const instance = await startInstance(env, flags["node-flags"]?.split(" ") ?? []);
    cleanUps.push(instance.stop);
    const cpu = await watchCpu(instance.pid, database.url);
    cleanUps.push(cpu.close);
    const streamErrors: string[] = [];
    const browsers = accounts.map(
      (account) => new Browser(instance.port, account, (error) => streamErrors.push(error)),
    );
    cleanUps.push(() => browsers.map((browser) => browser.close()));

    const crowd = { browsers, models, random, nextText };
    return await drive({ crowd, instance, readCpu: cpu.read, streamErrors }, rates, seconds);
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
