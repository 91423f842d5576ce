// How long the chat takes to open at 50 messages and at 50,000, with the real server and Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "@playwright/test";
import { z } from "zod";
import { readSettings } from "../lib/config/settings.ts";
import { catchUpEverywhere, countPendingWork } from "../lib/conversation/reflect.ts";
import { openRuntime } from "../lib/runtime.ts";
import { type Seeded, seedChat } from "./open/seed.ts";
import { type Visit, visitChat } from "./open/visit.ts";

/** Each size has a database of its own, so that a query which reads a whole table would show. */
type Install = { messages: number; env: Record<string, string>; chat: Seeded; cold: Visit[]; warm: Visit[] };

const SHORT = 50;
const WARM_VISITS = 3;

const count = z.coerce.number().int().positive();
const text = { type: "string" } as const;
const options = z
  .object({ messages: count.default(50_000), runs: count.default(7), port: count.default(3917) })
  .parse(parseArgs({ options: { messages: text, runs: text, port: text } }).values);
const url = `http://127.0.0.1:${options.port}`;

async function install(dataDir: string, messages: number): Promise<Install> {
  const env = {
    PERTO_DATA_DIR: dataDir,
    PERTO_ENV_FILE: "",
    PORT: String(options.port),
    // Named so that none is downloaded, and never called.
    OPENAI_BASE_URL: "http://model.invalid/v1",
    PERTO_CHAT_MODEL: "unused",
    PERTO_MODEL_REFLECTION: "off",
    PERTO_EMBEDDING_MODEL: "off",
  };
  console.error(`Writing ${messages} messages, and reflecting on them…`);
  const runtime = await openRuntime(readSettings(env));
  try {
    const chat = await seedChat(runtime, messages);
    await catchUpEverywhere(runtime);
    while ((await countPendingWork(runtime)) > 0) await sleep(500);
    return { messages, env, chat, cold: [], warm: [] };
  } finally {
    await runtime.close();
  }
}

async function restartAndVisit(browser: Browser, { env, chat, cold, warm }: Install): Promise<void> {
  const server = spawn(process.execPath, ["bin/serve.ts"], {
    env: { PATH: process.env.PATH, NODE_ENV: "production", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  try {
    await new Promise((resolve, reject) => {
      server.stdout.on("data", (chunk) => String(chunk).includes("Perto is at") && resolve(undefined));
      closed.then(() => reject(new Error("The server did not start.")), reject);
    });
    cold.push(await visitChat(browser, url, chat));
    for (let visit = 0; visit < WARM_VISITS; visit++) warm.push(await visitChat(browser, url, chat));
  } finally {
    server.kill();
    await closed;
  }
}

function median(visits: Visit[], figure: keyof Visit): number {
  const sorted = visits.map((visit) => visit[figure]).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function report(short: Install, long: Install): void {
  const row = (when: "cold" | "warm", figure: keyof Visit): object => {
    const [few, many] = [median(short[when], figure), median(long[when], figure)];
    return {
      [`${short.messages} messages`]: Math.round(few),
      [`${long.messages} messages`]: Math.round(many),
      ratio: Number((many / few).toFixed(2)),
    };
  };
  console.log(
    `Medians of ${short.cold.length} first opens after a restart, and ${short.warm.length} later ones.`,
  );
  console.table({
    "cold, ready (ms)": row("cold", "ready"),
    "cold, scripts loaded (ms)": row("cold", "loaded"),
    "warm, ready (ms)": row("warm", "ready"),
    "warm, scripts loaded (ms)": row("warm", "loaded"),
    "DOM elements": row("warm", "nodes"),
  });
}

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((each) => join(each, "chromium"))
  .find((path) => existsSync(path));
const browser = await chromium.launch({ executablePath });
const folder = await mkdtemp(join(tmpdir(), "perto-bench-"));
try {
  const short = await install(join(folder, "short"), SHORT);
  const long = await install(join(folder, "long"), options.messages);
  for (let run = 0; run < options.runs; run++)
    for (const each of run % 2 ? [long, short] : [short, long]) await restartAndVisit(browser, each);
  report(short, long);
} finally {
  await browser.close();
  await rm(folder, { recursive: true });
}
