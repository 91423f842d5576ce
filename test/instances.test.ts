import { randomBytes, randomUUID } from "node:crypto";
import { readdir } from "node:fs/promises";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { MAX_MESSAGES_PER_MINUTE } from "../lib/config/limits.ts";
import { readSettings } from "../lib/config/settings.ts";
import { openDatabase } from "../lib/db/database.ts";
import { createLog } from "../lib/telemetry/log.ts";
import { hasPooler, startPooler } from "./pooler.ts";
import { gate, HANG, startScriptedModel } from "./scripted-model.ts";
import { adult, client, scriptedEnv, startServer } from "./server.ts";
import { emptyStorage, onPostgresServer } from "./storage.ts";
import { eventsOf, watcher } from "./watcher.ts";
import { eventually } from "./world.ts";

const CHAT = "/api/v1/relationships/ana";
const canRun = onPostgresServer && (hasPooler || Boolean(process.env.CI));

describe.runIf(canRun)(
  "two instances and a worker, behind PgBouncer (needs it and TEST_DATABASE_URL)",
  () => {
    let model = null;
    let storage = null;
    let pooler = null;
    let env = null;
    let one = null;
    let other = null;
    let worker = null;

    /** The same person at each instance. */
    async function onBoth() {
      const here = await adult(one.url);
      return [here, client(other.url, { cookie: here.cookie })];
    }

    beforeAll(async () => {
      model = await startScriptedModel();
      storage = await emptyStorage();
      pooler = await startPooler(storage.env.DATABASE_URL);
      env = {
        ...storage.env,
        ...scriptedEnv(model),
        DATABASE_URL: pooler.url,
        PERTO_DATABASE_CA: pooler.ca.replaceAll("\n", "\\n"),
        PERTO_MASTER_KEY: randomBytes(32).toString("hex"),
        PERTO_RATE_LIMITS: "on",
        PERTO_WORKER: "off",
      };
      // Together, on an empty database.
      [one, other] = await Promise.all([startServer(env), startServer(env)]);
    });
    beforeEach(() => model.reset());
    afterAll(async () => {
      await model.close();
      await Promise.all([one, other, worker].map((server) => server?.stop()));
      await pooler.stop();
      await storage.remove();
    });

    test("a server whose root certificate is not given is refused, with what to set", async () => {
      const opening = openDatabase(readSettings({ DATABASE_URL: pooler.url }), createLog("silent"));
      await expect(opening).rejects.toThrow(/certificate.*PERTO_DATABASE_CA/);
    });

    test("jobs wait for a worker, which learns in the order of the log", async () => {
      const [here, there] = await onBoth();
      await here.say("I live in Lisbon.");
      await there.say("I moved to Porto.");
      expect((await here.get("/api/health")).body.pendingJobs).toBeGreaterThan(0);
      expect(model.reflections).toEqual([]);

      worker = await startServer(env, [process.execPath, "bin/worker.ts"], "worker is running");
      await eventually(async () => expect((await there.get("/api/health")).body.pendingJobs).toBe(0));
      for (const user of [here, there]) {
        const { results } = (await user.get("/api/v1/memories/search?persona=ana&kind=fact&q=live")).body;
        expect(results[0].text).toContain("Porto");
      }
      expect(await readdir(storage.env.PERTO_DATA_DIR)).toEqual([]);
    });

    test("a reply that one writes is seen live, rejoined and stopped at the other", async () => {
      const [here, there] = await onBoth();
      const tab = watcher(async (signal) => eventsOf(await there.watch(signal)));
      await tab.shows([]);
      const [id, more] = [randomUUID(), gate()];
      model.next("From the first. ", more, "And more. ", HANG);
      const turn = here.say("hello", id);
      await tab.shows(["hello"], "From the first.");
      const rejoined = there.say("hello", id);
      more.open();
      await tab.shows(["hello"], "From the first. And more.");
      await there.call("POST", `${CHAT}/stop`);

      expect((await turn).body.reply).toMatchObject({ status: "stopped", text: "From the first. And more." });
      expect((await rejoined).body.reply).toEqual((await turn).body.reply);
      await tab.shows(["hello", "From the first. And more."]);
      expect(model.requests).toHaveLength(1);
    });

    test("a burst across both is held to one limit, and each message that got in is stored once", async () => {
      const users = await onBoth();
      const texts = Array.from({ length: MAX_MESSAGES_PER_MINUTE + 6 }, (_, n) => `Note number ${n}`);
      const answers = await Promise.all(texts.map((text, n) => users[n % 2].say(text)));

      const admitted = texts.filter((_, n) => answers[n].status === 200);
      expect(answers.filter(({ status }) => status !== 200 && status !== 429)).toEqual([]);
      expect(admitted.length).toBeLessThanOrEqual(MAX_MESSAGES_PER_MINUTE);
      const { messages } = (await users[1].get(`${CHAT}/messages?limit=100`)).body;
      const stored = messages.filter(({ role }) => role === "user").map(({ text }) => text);
      expect(stored.toSorted()).toEqual(admitted.toSorted());
      expect(messages[0].role).toBe("assistant");
    });

    test("guesses at a password are counted across both", async () => {
      const guess = { email: "nobody@example.org", password: "not the password" };
      const tries = Array.from({ length: 12 }, (_, n) =>
        client((n % 2 ? one : other).url).call("POST", "/api/auth/sign-in/email", guess),
      );
      const statuses = (await Promise.all(tries)).map(({ status }) => status);
      expect(statuses.filter((status) => status === 429).length).toBeGreaterThanOrEqual(2);
    });

    test("when one is killed in mid-reply, the other writes it again", { tags: "slow" }, async () => {
      const [here, there] = await onBoth();
      const tab = watcher(async (signal) => eventsOf(await there.watch(signal)));
      model.next("Half a ", "thought. ", HANG);
      here.say("hello").catch(() => {});
      await tab.shows(["hello"], "Half a thought.");
      model.next("A whole one.");
      await one.stop("SIGKILL");
      await tab.shows(["hello", "A whole one."]);
    });
  },
);
