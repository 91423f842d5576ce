import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { gate } from "../../test/scripted-model.ts";
import { onPostgresServer } from "../../test/storage.ts";
import { useWorld } from "../../test/world.ts";
import { HOUR } from "../config/clock.ts";
import { readSettings } from "../config/settings.ts";
import { CHAT_MODEL_SETTING, chosenModelFollower } from "../conversation/choose-model.ts";
import { saveInstanceSetting } from "../vault/instance-settings.ts";
import { underLease } from "./lease.ts";

const world = useWorld();
const nothing = async () => {};

test("a task runs once at a time, and not again until it has rested", async () => {
  const [name, done, began] = [randomUUID(), gate(), gate()];
  const first = underLease(world.runtime, name, 0, () => {
    began.open();
    return done;
  });
  await began;
  expect(await underLease(world.runtime, name, 0, nothing)).toBe(false);
  done.open();
  expect(await first).toBe(true);

  expect(await underLease(world.runtime, name, HOUR, nothing)).toBe(false);
  await expect(underLease(world.runtime, name, 0, () => Promise.reject(new Error("no")))).rejects.toThrow(
    "no",
  );
  expect(await underLease(world.runtime, name, 0, nothing)).toBe(true);
});

test("a task that died with its process is due as soon as its lease has run out", async () => {
  const name = randomUUID();
  await sql`insert into perto.scheduled_tasks values (${name}, now(), ${randomUUID()}, now() - interval '1 second')`.execute(
    world.runtime.db,
  );
  expect(await underLease(world.runtime, name, HOUR, nothing)).toBe(true);
});

test.runIf(onPostgresServer)("a model that the admin chose elsewhere is taken up once", async () => {
  const { db, vault, settings, chat } = world.runtime;
  const follow = chosenModelFollower({ ...world.runtime, settings: { ...settings, chat: null } });
  const use = vi.spyOn(chat, "use");
  onTestFinished(() => use.mockRestore());
  await follow();
  await saveInstanceSetting(db, vault, CHAT_MODEL_SETTING, { ...settings.chat, model: "another" });
  await chosenModelFollower(world.runtime)();
  expect(use).not.toHaveBeenCalled();

  await follow();
  await follow();
  expect(use).toHaveBeenCalledOnce();
  await (await world.join()).say("hello");
  expect(world.model.requests.at(-1).model).toBe("another");
});

test("a role that cannot work is refused, with all that it lacks", () => {
  expect(() => readSettings({ PERTO_WORKER: "Off" })).toThrow(/PERTO_WORKER=off needs DATABASE_URL/);
  expect(() => readSettings({ VERCEL: "1", DATABASE_URL: "postgres://db/perto" })).toThrow(
    /set PERTO_MASTER_KEY.*PERTO_URL.*OPENAI_BASE_URL.*SUPABASE_URL.*CRON_SECRET/,
  );
  expect(() => readSettings({ PERTO_DATABASE_CA: "/etc/ca.crt" })).toThrow(
    /PERTO_DATABASE_CA must be the text/,
  );
});
