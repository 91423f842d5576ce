import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readSettings } from "../../lib/config/settings.ts";
import { catchUpEverywhere, countPendingWork } from "../../lib/conversation/reflect.ts";
import { Embedder } from "../../lib/models/embedder.ts";
import { SILENT } from "../../lib/models/status.ts";
import { openRuntime } from "../../lib/runtime.ts";
import { startInstance } from "./load/instance.ts";
import { countFlag, type Flags, inMs, median, percentile, type Row } from "./part.ts";
import { NO_POSTGRES, postgresOf, scratchDatabase } from "./postgres.ts";
import { type Script, seedHistory } from "./wait/history.ts";
import { HERS, newMessages, OLD } from "./wait/lines.ts";
import { startStampingModel } from "./wait/model.ts";
import { type Rig, settle, type Timing, timeTurn } from "./wait/turns.ts";

export const FLAGS = {
  history: "messages in the long history (10000)",
  waits: "turns that are timed at each length of history (60)",
  "lines-each": "lines of chat in each message (1)",
  "wait-on": "embedded or postgres, to leave the other out",
};

const SHORT = 100;
// A short chat grows as it is timed, so each one goes from 80 messages to 120 and then gives way to another.
const TURNS_EACH = 20;
const WARM_UP_TURNS = 400;
const TARGET = { ofEmbedding: 2, ofShort: 1.5 };

type Sizes = { history: number; waits: number; lines: number };
type Cookies = { warmUp: string; long: string; short: string[] };
type Timings = Record<"short" | "long", { cold: Timing; later: Timing[] }>;

async function seed(env: Record<string, string>, script: Script, sizes: Sizes): Promise<Cookies> {
  const runtime = await openRuntime(readSettings(env));
  try {
    while (!runtime.encoder.isLoaded) await sleep(50);
    const short: string[] = [];
    for (let turns = 0; turns < sizes.waits; turns += TURNS_EACH)
      short.push(await seedHistory(runtime, script, SHORT - TURNS_EACH));
    const warmUp = await seedHistory(runtime, script, SHORT);
    const long = await seedHistory(runtime, script, sizes.history);
    await catchUpEverywhere(runtime);
    while ((await countPendingWork(runtime)) > 0) await sleep(500);
    return { warmUp, long, short };
  } finally {
    await runtime.close();
  }
}

/** The two lengths take turns, so that whatever else the machine does falls on both. */
async function time(rig: Rig, cookies: Cookies, { waits, lines }: Sizes): Promise<Timings> {
  const messages = newMessages(lines);
  const say = (cookie = ""): Promise<Timing> => timeTurn(rig, cookie, messages.next().value);
  await settle(rig.url);
  // Until the code is compiled, as it is in a server that has been up for a while.
  for (let turn = 0; turn < WARM_UP_TURNS; turn++)
    await timeTurn(rig, cookies.warmUp, OLD[turn % OLD.length] ?? "");

  const cold = { long: await say(cookies.long), short: await say(cookies.short[0]) };
  for (const cookie of cookies.short.slice(1)) await say(cookie);
  const [short, long]: [Timing[], Timing[]] = [[], []];
  for (let turn = 0; turn < waits; turn++) {
    short.push(await say(cookies.short[Math.floor(turn / TURNS_EACH)]));
    long.push(await say(cookies.long));
  }
  return { short: { cold: cold.short, later: short }, long: { cold: cold.long, later: long } };
}

function report(database: string, { short, long }: Timings, history: number): Row[] {
  const waitsOf = (timings: Timing[]): number[] => timings.flatMap(({ wait }) => wait ?? []);
  const spread = (values: number[]): string =>
    `median ${inMs(median(values))}, p95 ${inMs(percentile(values, 0.95))}`;
  const ratio = (what: string, value: number, most: number): Row => ({
    what: `${database}: ${what}`,
    measured: `${value.toFixed(2)} times`,
    target: `at most ${most}`,
    met: value <= most,
  });
  const embedding = [...short.later, ...long.later].map((timing) => timing.embedding);
  const [atShort, atLong] = [waitsOf(short.later), waitsOf(long.later)];
  return [
    { what: `${database}: embedding the message alone`, measured: spread(embedding) },
    { what: `${database}: wait at ${SHORT} messages`, measured: spread(atShort) },
    { what: `${database}: wait at ${history} messages`, measured: spread(atLong) },
    {
      what: `${database}: a chat's first wait after a start, at ${SHORT} and ${history}`,
      measured: waitsOf([short.cold, long.cold]).map(inMs).join(" and "),
    },
    ratio(`wait at ${SHORT} over the embedding`, median(atShort) / median(embedding), TARGET.ofEmbedding),
    ratio(`wait at ${history} over the wait at ${SHORT}`, median(atLong) / median(atShort), TARGET.ofShort),
  ];
}

async function timeInstall(
  base: Record<string, string>,
  embedder: Embedder,
  script: Script,
  sizes: Sizes,
): Promise<Timings> {
  const model = await startStampingModel();
  const dataDir = await mkdtemp(join(tmpdir(), "perto-bench-"));
  const env = {
    ...base,
    PERTO_DATA_DIR: dataDir,
    OPENAI_BASE_URL: model.url,
    PERTO_CHAT_MODEL: "scripted",
  };
  try {
    const cookies = await seed(env, script, sizes);
    const { port, stop } = await startInstance(env, []);
    return await time({ url: `http://127.0.0.1:${port}`, model, embedder }, cookies, sizes).finally(stop);
  } finally {
    model.close();
    await rm(dataDir, { recursive: true });
  }
}

/** The wait from a message's arrival to the model call, on the production server with the real encoder. */
export async function measure(flags: Flags): Promise<Row[]> {
  const sizes = {
    history: countFlag(flags, "history", 10_000),
    waits: countFlag(flags, "waits", 60),
    lines: countFlag(flags, "lines-each", 1),
  };
  const only = flags["wait-on"];
  if (only !== undefined && only !== "embedded" && only !== "postgres")
    throw new Error(`--wait-on takes embedded or postgres, and not "${only}".`);
  const settings = readSettings({ PERTO_MODELS_DIR: process.env.PERTO_MODELS_DIR });
  const base = {
    PERTO_MODELS_DIR: settings.modelsDir,
    PERTO_MODEL_REFLECTION: "off",
    // Nobody types this fast. The limit's reads are made all the same.
    PERTO_RATE_LIMITS: "off",
    // A turn that gave up on the encoder would look quick.
    PERTO_EMBEDDING_TIMEOUT: "120",
  };
  const embedder = new Embedder(settings, SILENT);
  await embedder.load();
  const script: Script = { theirs: OLD, hers: HERS, vectors: new Map() };
  for (const line of [...OLD, ...HERS]) script.vectors.set(line, await embedder.embed([line]));

  const rows: Row[] = [];
  if (only !== "postgres")
    rows.push(...report("Embedded", await timeInstall(base, embedder, script, sizes), sizes.history));
  if (only !== "embedded" && postgresOf(flags)) {
    const { url, remove } = await scratchDatabase(flags);
    const timings = await timeInstall({ ...base, DATABASE_URL: url }, embedder, script, sizes).finally(
      remove,
    );
    rows.push(...report("Postgres", timings, sizes.history));
  } else if (only !== "embedded") rows.push({ what: "Postgres", measured: `skipped: ${NO_POSTGRES}` });
  await embedder.close();
  return rows;
}
