// Lighthouse's mobile scores for the main pages, with the real server and a long conversation.
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { z } from "zod";
import { CHROMIUM, type Install, install, whileServing } from "./open/install.ts";

// Fetched when this runs, since it is too large for every install to carry.
const LIGHTHOUSE = "lighthouse@13.8.0";
const MESSAGES = 1000;
const PAGES = ["/", "/chat/ana", "/chats", "/chat/ana/memory", "/settings"];

const count = z.coerce.number().int().positive();
const text = { type: "string" } as const;
const options = z
  .object({ runs: count.default(3), port: count.default(3917), page: z.string().optional() })
  .parse(parseArgs({ options: { runs: text, port: text, page: text } }).values);

const score = z.object({ score: z.number() });
const timing = z.object({ numericValue: z.number() });
const requests = z.array(z.object({ resourceType: z.string().optional(), transferSize: z.number() }));
const reportSchema = z.object({
  finalDisplayedUrl: z.string(),
  categories: z.object({ performance: score, accessibility: score }),
  audits: z.object({
    "largest-contentful-paint": timing,
    "total-blocking-time": timing,
    "cumulative-layout-shift": timing,
    "network-requests": z.object({ details: z.object({ items: requests }) }),
  }),
});

type Figures = Record<string, number> & { performance: number };

async function measure({ url, chat: { cookie } }: Install, path: string): Promise<Figures> {
  // The welcome is only for someone who is not signed in.
  const headers = path === "/" ? {} : { cookie: `${cookie.name}=${cookie.value}` };
  const { stdout } = await promisify(execFile)(
    "npx",
    [
      "--yes",
      LIGHTHOUSE,
      url + path,
      "--output=json",
      "--quiet",
      "--no-enable-error-reporting",
      "--only-categories=performance,accessibility",
      "--chrome-flags=--headless --no-sandbox",
      `--extra-headers=${JSON.stringify(headers)}`,
    ],
    { env: { ...process.env, CHROME_PATH: CHROMIUM }, maxBuffer: Number.POSITIVE_INFINITY },
  );
  const { finalDisplayedUrl, categories, audits } = reportSchema.parse(JSON.parse(stdout));
  if (finalDisplayedUrl !== url + path) throw new Error(`${path} led to ${finalDisplayedUrl}.`);
  const scripts = audits["network-requests"].details.items.filter(
    ({ resourceType }) => resourceType === "Script",
  );
  return {
    performance: Math.round(100 * categories.performance.score),
    accessibility: Math.round(100 * categories.accessibility.score),
    "LCP (ms)": Math.round(audits["largest-contentful-paint"].numericValue),
    "TBT (ms)": Math.round(audits["total-blocking-time"].numericValue),
    CLS: Number(audits["cumulative-layout-shift"].numericValue.toFixed(3)),
    "script (kB)": Math.round(scripts.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000),
  };
}

const folder = await mkdtemp(join(tmpdir(), "perto-bench-"));
try {
  const perto = await install(folder, options.port, MESSAGES);
  const rows: Record<string, object> = {};
  await whileServing(perto, async () => {
    for (const path of options.page ? [options.page] : PAGES) {
      const runs: Figures[] = [];
      while (runs.length < options.runs) runs.push(await measure(perto, path));
      runs.sort((a, b) => a.performance - b.performance);
      rows[path] = {
        ...runs[Math.floor((runs.length - 1) / 2)],
        all: runs.map((run) => run.performance).join(" "),
      };
    }
  });
  console.log(`The median run of ${options.runs}, by performance.`);
  console.table(rows);
} finally {
  await rm(folder, { recursive: true });
}
