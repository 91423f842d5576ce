import { Writable } from "node:stream";
import { setImmediate as tick } from "node:timers/promises";
import { pino } from "pino";
import { expect, test } from "vitest";
import { HOUR } from "../config/clock.ts";
import { Activity } from "../conversation/activity.ts";
import { LOG_OPTIONS } from "./log.ts";
import { lossyOutput } from "./log-output.ts";
import { createMetrics } from "./metrics.ts";
import { currentRequestId, inRequest, withRequestId } from "./request-context.ts";
import { sharedRun } from "./shared-run.ts";

test("a flood of callers costs two runs, and none gets an answer from before it asked", async () => {
  const first = Promise.withResolvers();
  const owner = { pending: 0, runs: 0 };
  const count = sharedRun(60_000, async (counted) => {
    const { pending } = counted;
    if (++counted.runs === 1) await first.promise;
    return pending;
  });
  const early = count(owner);
  await tick();
  owner.pending = 1;
  const flood = Array.from({ length: 1000 }, () => count(owner));
  await tick();
  expect(owner.runs).toBe(1);
  first.resolve();
  expect([await early, new Set(await Promise.all(flood)), owner.runs]).toEqual([0, new Set([1]), 2]);
});

test("a log whose reader stalls holds a megabyte at most, and then says how many lines it dropped", async () => {
  const held = [];
  let read = "";
  const stream = new Writable({
    write(chunk, _encoding, done) {
      read += chunk;
      if (held.length === 0) held.push(done);
      else done();
    },
  });
  const output = lossyOutput(stream);
  for (let n = 0; n < 5000; n++) output.write(`${"x".repeat(1023)}\n`);
  expect(stream.writableLength).toBe(1025 * 1024);
  held[0]();
  await tick();
  output.write("next\n");
  expect(read.slice(-200)).toMatch(/"dropped":3975,.*\nnext\n$/);
});

test("a request's id reaches the work that it began, and no timer that outlives both", async () => {
  const lines = [];
  const log = pino(LOG_OPTIONS, { write: (line) => lines.push(JSON.parse(line)) });
  const activity = new Activity(log);
  const later = Promise.withResolvers();
  let stray = Promise.resolve();
  inRequest("one", (end) => {
    activity.inBackground("replying", () => tick().then(() => log.info("reply")));
    activity.repeat("sweeping", HOUR, async () => log.info("sweep"));
    stray = later.promise.then(() => log.info("stray"));
    end();
  });
  await activity.close(60_000);
  later.resolve();
  await stray;
  expect(lines.map(({ msg, requestId }) => [msg, requestId])).toEqual([
    ["sweep", undefined],
    ["reply", "one"],
    ["stray", undefined],
  ]);
});

test("with no server ahead of it, a route takes the host's id", async () => {
  const request = new Request("http://localhost/", { headers: { "x-vercel-id": "gru1::abc-123" } });
  const response = await withRequestId(request, async () => new Response(currentRequestId()));
  expect([response.headers.get("x-request-id"), await response.text()]).toEqual([
    "gru1::abc-123",
    "gru1::abc-123",
  ]);
});

test("crisis referrals show only after the hour has turned, and only five or more together", async () => {
  let time = 0;
  const metrics = createMetrics({ now: () => new Date(time) });
  const shownAfter = async (referrals, hours) => {
    for (let n = 0; n < referrals; n++) metrics.crisisReferral();
    time += hours * HOUR;
    return Number(/^perto_crisis_referrals_total (\d+)/m.exec(await metrics.registry.metrics())[1]);
  };
  expect(await shownAfter(4, 3)).toBe(0);
  expect(await shownAfter(2, 0)).toBe(0);
  expect(await shownAfter(0, 1)).toBe(6);
  expect(await shownAfter(1, 1)).toBe(6);
});
