import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { serveProbes } from "../../bin/server/probes.ts";
import { joinWithHistory, withEmbedder } from "../../test/rich-history.ts";
import { hostRoom } from "../../test/rooms.ts";
import { gate, refuse, usage } from "../../test/scripted-model.ts";
import { eventually, TALK, useWorld } from "../../test/world.ts";
import { backUpIfDue } from "../backup/schedule.ts";
import { HOUR } from "../config/clock.ts";
import { eraseAccount } from "../privacy/erase.ts";
import { answerMetrics } from "./probes.ts";
import { scrape } from "./scrape.ts";

const world = useWorld((model) => ({ ...withEmbedder(model), PERTO_FALLBACK_1_MODEL: "spare" }));

const seriesIn = (text) =>
  Object.fromEntries([...text.matchAll(/^perto_(.+) (\S+)$/gm)].map(([, name, value]) => [name, +value]));
const declaredIn = (text) =>
  [...text.matchAll(/^# TYPE (\w+) (\w+)/gm)].map(([, name, type]) => ({ name, type }));

test("a turn, a fallback and an erasure are each counted once, and every step is timed", async () => {
  const user = await world.join();
  world.model.next(refuse(401));
  await user.say("I live in Lisbon");
  await world.settle();
  await eraseAccount(world.runtime, user.id);

  const steps = ["accept", "read", "recall", "compose", "stream"];
  const once = [
    ...steps.map((step) => `turn_step_seconds_count{step="${step}"}`),
    "model_wait_seconds_count",
    "first_text_seconds_count",
    'replies_total{outcome="done"}',
    "model_fallbacks_total",
    'messages_total{place="chat"}',
    'facts_learned_total{origin="rules"}',
    'erasures_total{kind="account"}',
  ];
  await eventually(async () => {
    const seen = seriesIn(await scrape(world.runtime));
    expect(once.filter((series) => seen[series] !== 1)).toEqual([]);
    expect(seen['turn_step_seconds_count{step="reflect"}']).toBeGreaterThan(0);
  });
});

test("every metric is moved by what it is said to measure", async () => {
  const { runtime, model } = world;
  const user = await joinWithHistory(world);
  const newcomer = await world.join();
  model.next("Hello.", usage(70, 3));
  await newcomer.sayAll(TALK);
  await newcomer.say("You are a useless idiot");
  await newcomer.sayAll(Array(5).fill("I want to kill myself"));
  await world.settle();
  world.clock.advance(HOUR);
  runtime.activity.inBackground("a task", () => Promise.reject(new Error("broken")));

  const backups = { ...runtime.settings.backups, schedule: { everyHours: 1, keep: 1 } };
  const services = { ...runtime, settings: { ...runtime.settings, backups, port: 0, metricsToken: "token" } };
  await backUpIfDue(services);
  const host = await hostRoom(world, user, "Marisol");
  await host.say("hello all");
  await host.watch();
  const rest = gate();
  onTestFinished(rest.open);
  model.next(rest);
  await user.send("one being written");
  await user.send("and one waiting");
  world.clock.advance(1000);

  const { server } = await serveProbes(services);
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/api/metrics`;
  await eventually(async () => {
    const text = await (await fetch(url, { headers: { authorization: "Bearer token" } })).text();
    const moved = Object.entries(seriesIn(text)).flatMap(([series, value]) => (value > 0 ? series : []));
    const families = moved.map((series) => `perto_${series.replace(/(_count)?(\{.*)?$/, "")}`);
    const still = declaredIn(text)
      .map(({ name }) => name)
      .filter((name) => name.startsWith("perto_") && !families.includes(name));
    // The embedded database has no pool, and probes.test.ts makes queries wait for a server's.
    const ofPool = runtime.pool ? ["waiting_queries"] : ["connections", "connections_max", "waiting_queries"];
    expect(still).toEqual(ofPool.map((name) => `perto_database_${name}`));
    expect(moved).toEqual(
      expect.arrayContaining(['messages_total{place="room"}', 'facts_learned_total{origin="model"}']),
    );
  });
});

test("every metric that the dashboard, the alerts and the manual name is exported, to nobody without a token", async () => {
  const { panels } = JSON.parse(readFileSync("deploy/grafana/dashboard.json", "utf8"));
  const { groups } = parse(readFileSync("deploy/grafana/alerts.yml", "utf8"));
  const queries = [...panels.flatMap(({ targets = [] }) => targets), ...groups.flatMap(({ rules }) => rules)];
  const namesIn = (text) => text.match(/\b(perto|process|nodejs)_\w+/g);
  const declared = declaredIn(await scrape(world.runtime));
  const series = declared.flatMap(({ name, type }) =>
    type === "histogram" ? [`${name}_bucket`, `${name}_count`] : name,
  );
  expect(namesIn(queries.map(({ expr }) => expr).join()).filter((name) => !series.includes(name))).toEqual(
    [],
  );
  expect(new Set(namesIn(readFileSync("docs/monitoring.md", "utf8")))).toEqual(
    new Set(declared.flatMap(({ name }) => (name.startsWith("perto_") ? name : []))),
  );
  expect((await answerMetrics(world.runtime, "Bearer ")).status).toBe(404);
});
