// How long the chat takes to open at 50 messages and at 50,000, with the real server and Chromium.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "@playwright/test";
import { z } from "zod";
import { CHROMIUM, type Install, install, whileServing } from "./open/install.ts";
import { type Visit, visitChat } from "./open/visit.ts";

/** Each size has a database of its own, so that a query which reads a whole table would show. */
type Timed = Install & { cold: Visit[]; warm: Visit[] };

const SHORT = 50;
const WARM_VISITS = 3;

const count = z.coerce.number().int().positive();
const text = { type: "string" } as const;
const options = z
  .object({ messages: count.default(50_000), runs: count.default(7), port: count.default(3917) })
  .parse(parseArgs({ options: { messages: text, runs: text, port: text } }).values);

async function prepare(dataDir: string, messages: number): Promise<Timed> {
  return { ...(await install(dataDir, options.port, messages)), cold: [], warm: [] };
}

function restartAndVisit(browser: Browser, timed: Timed): Promise<void> {
  const { url, chat, cold, warm } = timed;
  return whileServing(timed, async () => {
    cold.push(await visitChat(browser, url, chat));
    for (let visit = 0; visit < WARM_VISITS; visit++) warm.push(await visitChat(browser, url, chat));
  });
}

function median(visits: Visit[], figure: keyof Visit): number {
  const sorted = visits.map((visit) => visit[figure]).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function report(short: Timed, long: Timed): void {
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

const browser = await chromium.launch({ executablePath: CHROMIUM });
const folder = await mkdtemp(join(tmpdir(), "perto-bench-"));
try {
  const short = await prepare(join(folder, "short"), SHORT);
  const long = await prepare(join(folder, "long"), options.messages);
  for (let run = 0; run < options.runs; run++)
    for (const each of run % 2 ? [long, short] : [short, long]) await restartAndVisit(browser, each);
  report(short, long);
} finally {
  await browser.close();
  await rm(folder, { recursive: true });
}
