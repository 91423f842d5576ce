import { expect, test } from "vitest";
import { HANG, refuse } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";
import { countPendingWork, reflect } from "./reflect.ts";

const ofSize = (size) => (texts) =>
  texts.map((text) => Array.from({ length: size }, (_, i) => 1 + ((text.length * i) % 5)));

const world = useWorld((model) => ({
  PERTO_EMBEDDING_BASE_URL: model.url,
  PERTO_EMBEDDING_MODEL: "small",
  PERTO_EMBEDDING_TIMEOUT: "1",
}));

const rowsOf = (table, user) =>
  world.runtime.db.selectFrom(table).selectAll().where("conversationId", "=", user.conversation.id).execute();

test.for([
  ["answers 404", () => refuse(404)],
  ["hangs", () => HANG],
])(
  "while the embedder %s, chat and search by words go on, and the vectors are filled in later",
  async ([, outage]) => {
    const isBack = Promise.withResolvers();
    world.model.embeds = (texts) => Promise.race([outage(), isBack.promise.then(() => ofSize(3)(texts))]);
    const user = await world.join();

    expect((await user.say("I keep bees on the roof")).reply.status).toBe("done");
    expect(await user.search({ q: "bees", kind: "episode" })).toMatchObject([
      { text: "I keep bees on the roof" },
    ]);
    expect(world.runtime.embedder.status.phase).toBe("missing");
    expect(await countPendingWork(world.runtime)).toBeGreaterThan(0);

    world.model.embeds = ofSize(3);
    isBack.resolve();
    await world.settle();
    expect(await rowsOf("messageVectors", user)).toHaveLength(3);
    expect((await rowsOf("reflectionCursors", user)).flatMap((cursor) => cursor.skippedSeqs)).toEqual([]);
  },
);

test("a message that a step keeps failing on is recorded and skipped, and those after it are not held up", async () => {
  world.model.embeds = (texts) => (texts.includes("poison") ? refuse(400) : ofSize(3)(texts));
  const user = await world.join();
  await user.say("poison");
  await user.say("water");
  for (const _ of [1, 2, 3]) await reflect(world.runtime, user.conversation.id);
  await world.settle();

  expect(await rowsOf("reflectionCursors", user)).toContainEqual(
    expect.objectContaining({ step: "embed:small", skippedSeqs: [2] }),
  );
  expect(await rowsOf("messageVectors", user)).toHaveLength(4);
});

test("reflecting again, or twice at once, changes nothing, and a stored vector is not the embedder's own", async () => {
  world.model.embeds = (texts) => texts.map(() => [1, 0, 0]);
  const user = await world.join();
  await user.say("hello there");
  await world.settle();
  const before = await rowsOf("messageVectors", user);

  await world.runtime.db
    .deleteFrom("reflectionCursors")
    .where("conversationId", "=", user.conversation.id)
    .execute();
  await Promise.all([
    reflect(world.runtime, user.conversation.id),
    reflect(world.runtime, user.conversation.id),
  ]);
  expect(await rowsOf("messageVectors", user)).toEqual(before);
  expect(before[0].embedding).toMatch(/^\[(-?[01]\.?\d*(e-\d+)?,?){3}\]$/);
  expect(before[0].embedding).not.toBe("[1,0,0]");
});

test("with another embedder of another size, all is embedded again and the two are never compared", async () => {
  world.model.embeds = ofSize(3);
  const user = await world.join();
  await user.say("I keep bees on the roof");
  await world.settle();

  world.model.embeds = ofSize(7);
  await world.restart({ PERTO_EMBEDDING_MODEL: "large" });
  expect((await user.say("and some ants")).reply.status).toBe("done");
  await world.settle();
  expect((await rowsOf("messageVectors", user)).filter((row) => row.embedder === "large")).toHaveLength(5);
  expect((await user.search({ q: "bees", kind: "episode" }))[0].text).toBe("I keep bees on the roof");
});

test("a server that changes its model and keeps the name breaks no turn", async () => {
  const user = await world.join();
  await user.say("I keep bees on the roof");
  await world.settle();
  world.model.embeds = ofSize(5);
  expect((await user.say("and do you?")).reply.status).toBe("done");
  expect((await user.search({ q: "bees" })).map(({ text }) => text)).toContain("I keep bees on the roof");
});
