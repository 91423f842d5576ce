import { expect, test } from "vitest";
import { useWorld } from "../../test/world.ts";
import { DAY } from "../config/clock.ts";
import { consentDates } from "./holdings.ts";
import { recipientsOf } from "./recipients.ts";

const world = useWorld();

test("each purpose has the date of its own latest change", async () => {
  const user = await world.join();
  const welcomed = world.clock.now().toISOString();
  world.clock.advance(DAY);
  await user.change({ consents: { memory: false, progression: true } });
  expect(await consentDates(world.runtime.db, user.id)).toMatchObject({
    memory: world.clock.now().toISOString(),
    progression: welcomed,
    analytics: welcomed,
  });
});

test("withdrawing all three holds from the very next message, and the chat goes on", async () => {
  const user = await world.join({ consents: { analytics: true } });
  await user.say("I live in Porto, and last weekend I painted the kitchen yellow with my neighbour");
  const { score } = await user.relationship();
  expect(score).toBeGreaterThan(0);

  await user.change({ consents: { memory: false, progression: false, analytics: false } });
  const { reply } = await user.say(
    "I have a dog named Rex, who I took to the beach for the first time today",
  );
  expect(reply.status).toBe("done");
  expect((await user.relationship()).score).toBe(score);
  await user.change({ consents: { memory: true } });
  expect(await user.factTexts()).toEqual(["Lives in Porto"]);
});

test("the notice names the host of each model that is sent messages", async () => {
  const { host, port } = new URL(world.model.url);
  expect(recipientsOf(world.runtime)).toEqual([{ job: "chat", hosts: [host] }]);
  await world.restart({
    PERTO_FALLBACK_1_MODEL: "spare",
    PERTO_FALLBACK_1_BASE_URL: `http://localhost:${port}/v1`,
    PERTO_EMBEDDING_BASE_URL: world.model.url,
    PERTO_EMBEDDING_MODEL: "scripted",
  });
  expect(recipientsOf(world.runtime)).toEqual([
    { job: "chat", hosts: [host] },
    { job: "fallback", hosts: [`localhost:${port}`] },
    { job: "embedding", hosts: [host] },
  ]);
});
