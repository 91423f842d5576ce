import { sql } from "kysely";
import { beforeEach, expect, test } from "vitest";
import { busyFor, refuse } from "../../test/scripted-model.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { MINUTE } from "../config/clock.ts";
import { describeKnowledge } from "./knowledge.ts";
import { reflect } from "./reflect.ts";

const world = useWorld((model) => ({
  PERTO_EMBEDDING_BASE_URL: model.url,
  PERTO_EMBEDDING_MODEL: "small",
  PERTO_FALLBACK_1_MODEL: "spare",
}));

const vectorsFor = (texts) => texts.map((text) => [1, text.length, 3]);
const run = (text) => sql.raw(text).execute(world.runtime.db);
const rowsOf = (table, user) =>
  world.runtime.db.selectFrom(table).selectAll().where("conversationId", "=", user.conversation.id).execute();
const skipped = async (user) =>
  (await rowsOf("reflectionCursors", user)).flatMap((cursor) => cursor.skippedSeqs);
const logged = (words) => eventually(() => expect(world.logLines.join()).toContain(words));

beforeEach(() => {
  world.model.embeds = vectorsFor;
  world.logLines.length = 0;
});

/** Has Postgres refuse those writes as it does on a full disk. A sequence counts them, as it is not rolled back. */
async function fillDisk(writes, when = "true") {
  await run("create sequence perto.refusals");
  await run(`create function perto.no_space() returns trigger language plpgsql as
    $$ begin perform nextval('perto.refusals'); raise disk_full; end $$`);
  await run(
    `create trigger no_space before ${writes} for each row when (${when}) execute function perto.no_space()`,
  );
  return {
    refused: () =>
      eventually(async () =>
        expect((await run("select from perto.refusals where is_called")).rows).toHaveLength(1),
      ),
    async free() {
      await run("drop function perto.no_space cascade");
      await run("drop sequence perto.refusals");
    },
  };
}

test("a finished reply waits for the database, and is not written a second time", async () => {
  const user = await world.join();
  const disk = await fillDisk("insert on perto.messages", "new.author_id is null");
  world.model.next("Worth keeping.");
  const turn = user.say("hello");
  await disk.refused();
  await disk.free();

  expect((await turn).reply).toMatchObject({ status: "done", text: "Worth keeping." });
  expect(world.model.requests).toHaveLength(1);
});

test("whoever waits for it is told of a long outage, and it is stored all the same", async () => {
  const user = await world.join();
  const disk = await fillDisk("insert on perto.messages", "new.author_id is null");
  world.model.next("Worth keeping.");
  const { message } = await user.send("hello");
  await disk.refused();
  world.clock.advance(MINUTE);
  await expect(user.replyTo(message.id)).rejects.toMatchObject({ code: "53100" });
  await disk.free();

  await eventually(async () => expect(await user.transcript()).toEqual(["hello", "Worth keeping."]));
  expect(world.model.requests).toHaveLength(1);
});

test("a turn that an outage cuts short is taken again, with no retry from the user", async () => {
  const user = await world.join();
  const disk = await fillDisk("insert on perto.trust_events");
  // A sanction is stored before the model is called.
  const { message } = await user.send("You are a useless idiot");
  await logged("replying failed");
  await disk.free();
  world.clock.advance(MINUTE);

  expect((await user.replyTo(message.id)).status).toBe("done");
  expect(await user.transcript()).toHaveLength(2);
});

test("a full disk is not held against the messages that reflection could not save", async () => {
  const user = await world.join();
  const disk = await fillDisk("insert on perto.claims");
  await user.say("I live in Porto");
  for (const _ of [1, 2, 3, 4, 5, 6]) await reflect(world.runtime, user.conversation.id).catch(() => {});
  await disk.refused();
  await disk.free();

  expect(await user.factTexts()).toEqual(["Lives in Porto"]);
  expect(await skipped(user)).toEqual([]);
});

test("nor is a limit on the embedder that lets only the shortest text through", async () => {
  world.model.embeds = (texts) => (texts.join().length > 10 ? refuse(429) : vectorsFor(texts));
  const user = await world.join();
  await user.say("I live in Porto");
  for (const _ of [1, 2, 3, 4, 5, 6]) await reflect(world.runtime, user.conversation.id);
  world.model.embeds = vectorsFor;
  await world.settle();

  expect(await skipped(user)).toEqual([]);
  expect(await rowsOf("claimVectors", user)).toMatchObject([{ embedding: expect.any(String) }]);
});

test("nor a chat model that fails on everything", async () => {
  world.model.reflects = () => refuse(500);
  world.model.probes = () => refuse(500);
  const user = await world.join();
  await user.say("the bus was late again");
  await eventually(() => expect(world.runtime.activity.modelRestsUntil > world.clock.now()).toBe(true));
  expect(await rowsOf("extractions", user)).toMatchObject([{ status: "awaiting_model", failures: 0 }]);

  world.model.reset();
  world.clock.advance(MINUTE);
  await world.settle();
  expect((await user.run(describeKnowledge)).unread).toEqual({ waiting: 0, failed: 0 });
});

test("a good API key is not called a wrong one because its use could not be recorded", async () => {
  const { auth, settings } = world.runtime;
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const { headers } = await auth.handle(`${settings.url}/api/auth/sign-in/anonymous`, request);
  const cookie = headers
    .getSetCookie()
    .map((each) => each.split(";")[0])
    .join("; ");
  const key = await auth.keys.create(new Headers({ cookie }), "script");
  const identify = (sent) => auth.identify(new Headers({ "x-api-key": sent }));

  const disk = await fillDisk("update on perto.api_keys");
  const [good, wrong] = await Promise.allSettled([identify(key), identify(`${key}x`)]);
  await disk.free();
  expect(good.reason?.code).toBe("database_unavailable");
  expect(wrong.value).toBeNull();
});

test("a model that asks for a pause gets it, while the fallback answers", async () => {
  const user = await world.join();
  world.model.next(busyFor(60));
  await user.sayAll(["hello", "are you there?"]);

  expect(world.model.requests.map(({ model }) => model)).toEqual(["scripted", "spare", "spare"]);
  expect(await user.transcript()).toHaveLength(4);
});
