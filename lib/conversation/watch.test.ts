import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { DROP_CONNECTION, gate, HANG, refuse } from "../../test/scripted-model.ts";
import { watcher } from "../../test/watcher.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { HOUR } from "../config/clock.ts";
import { Activity } from "./activity.ts";
import { forgetFact } from "./facts.ts";
import { setThumb } from "./feedback.ts";
import { viewLive } from "./live.ts";
import { Lookout } from "./lookout.ts";
import { setTone } from "./relationship.ts";
import { stopReplying } from "./replying.ts";
import { deleteMessage, editMessage, regenerateReply } from "./revise.ts";
import { watchLive } from "./watch.ts";

const world = useWorld();

/** It hears only what this process announces, so whatever it shows did not wait for a poll. */
function here(db = world.runtime.db) {
  const lookout = Object.assign(new Lookout(db, world.runtime.activity), { watch: () => () => {} });
  return { ...world.runtime, db, lookout };
}

/** As a second instance: the same database, and nothing else in common. */
function elsewhere() {
  const activity = new Activity(world.runtime.log);
  return { ...world.runtime, activity, lookout: new Lookout(world.runtime.db, activity) };
}

// With no pings, whose reading would hide a change that was missed.
const watch = (user, services, timing = { pingEveryMs: HOUR, lifetimeMs: HOUR }) =>
  watcher((signal) => watchLive(services, user.conversation, { identify: async () => "en", signal }, timing));

const PLACES = [
  ["this instance", here],
  ["another instance", elsewhere],
];

test.each(PLACES)("on %s a reply grows in order, even with a message waiting behind it", async (_, place) => {
  const sam = await world.join();
  const tab = watch(sam, place());
  await tab.shows([]);
  const [second, third, next] = [gate(), gate(), gate()];
  world.model.next("One. ", second, "Two. ", third, "Three.");
  world.model.next(next, "Four.");

  await sam.send("first");
  await tab.shows(["first"], "One.");
  second.open();
  await tab.shows(["first"], "One. Two.");
  await sam.send("second");
  await tab.shows(["first", "second"], "One. Two.");
  third.open();
  await tab.shows(["first", "second", "One. Two. Three."], "");
  next.open();
  await tab.shows(["first", "second", "One. Two. Three.", "Four."]);

  const texts = tab.events.map((event) => event.text ?? event.state?.page.unanswered?.text);
  const stored = tab.events.findIndex(({ state }) => state?.page.messages.length === 4);
  const before = texts.slice(0, stored).filter((text) => text !== undefined);
  expect(before).toEqual(before.toSorted((a, b) => a.length - b.length));
  expect(texts.slice(stored).join()).not.toContain("One");
});

test.each(PLACES)("on %s a failure, a retry, a stop and a change of tone all show", async (_, place) => {
  const sam = await world.join();
  const tab = watch(sam, place());
  const id = randomUUID();
  world.model.next("Half of it. ", DROP_CONNECTION);
  await sam.send("hello", id);
  await tab.shows(["hello"], "model_interrupted");

  world.model.next("Here again. ", HANG);
  await sam.send("hello", id);
  await tab.shows(["hello"], "Here again.");
  await sam.act(stopReplying);
  await tab.shows(["hello", "Here again."]);
  expect(tab.state().page.messages.map(({ stopped }) => stopped)).toEqual([true, false, false]);

  await sam.act(setTone, "romantic");
  await eventually(() => expect(tab.state().relationship.tone).toBe("romantic"));
});

test("reasoning never shows, and when only its end is marked it is taken back", async () => {
  const sam = await world.join();
  const tab = watch(sam, here());
  const [thought, unmarked, rest] = [gate(), gate(), gate()];
  world.model.next("<th", "ink>A secret plan. ", "More of it. </th", "ink>Hello there. ", thought, "Bye.");
  await sam.send("hi");
  await tab.shows(["hi"], "Hello there.");
  thought.open();
  await tab.shows(["hi", "Hello there. Bye."]);

  world.model.next("Let me see. ", unmarked, "</th", "ink>", rest, "Fine, thanks.");
  await sam.send("how are you");
  await tab.shows(["hi", "Hello there. Bye.", "how are you"], "Let me see.");
  unmarked.open();
  await tab.shows(["hi", "Hello there. Bye.", "how are you"], "");
  rest.open();
  await tab.shows(["hi", "Hello there. Bye.", "how are you", "Fine, thanks."]);
  expect(JSON.stringify(tab.events)).not.toMatch(/secret|<\/?th|ink>/);
});

test("the past's stamp changes when a stored message may look different, and not with a turn", async () => {
  const sam = await world.join();
  const tab = watch(sam, here());
  await tab.shows([]);
  const stamps = [tab.state().past];
  const changed = async () => {
    const { past } = await sam.act(viewLive, "en");
    expect(stamps).not.toContain(past);
    stamps.push(past);
    await eventually(() => expect(tab.state().past).toBe(past));
  };

  const [dog, other, last] = await sam.sayAll(["My dog is called Rex", "nice weather", "see you"]);
  const [fact] = await sam.facts();
  expect((await sam.act(viewLive, "en")).past).toBe(stamps[0]);

  await sam.act(setThumb, other.reply.id, "up");
  await changed();
  await sam.act(editMessage, other.message.id, "awful weather");
  await changed();
  await sam.act(forgetFact, fact.id);
  await changed();
  await sam.act(deleteMessage, dog.message.id);
  await changed();
  await sam.act(regenerateReply, last.reply.id);
  await sam.replyTo(last.message.id);
  await changed();
  world.model.next(refuse(400));
  await sam.say("something that the server turns down");
  await changed();
  expect(tab.state().relationship.engagement.messages).toBe(3);
});

test("a streamed sentence costs no query", async () => {
  const sam = await world.join();
  let queries = 0;
  const db = world.runtime.db.withPlugin({
    transformQuery: ({ node }) => {
      queries++;
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  const tab = watch(sam, here(db));
  const gates = [gate(), gate(), gate()];
  world.model.next("One. ", gates[0], "Two. ", gates[1], "Three. ", gates[2]);
  await sam.send("count");
  await tab.shows(["count"], "One.");
  gates[0].open();
  await tab.shows(["count"], "One. Two.");

  const before = queries;
  gates[1].open();
  await tab.shows(["count"], "One. Two. Three.");
  expect(before).toBeGreaterThan(0);
  expect(queries).toBe(before);
  gates[2].open();
});

test("it pings, ends by itself, and leaves nothing behind", async () => {
  const sam = await world.join();
  const services = elsewhere();
  const pinged = watch(sam, services, { pingEveryMs: 20, lifetimeMs: HOUR });
  await eventually(() => expect(pinged.events.length).toBeGreaterThan(2));
  expect(pinged.events.slice(0, 3).map(({ type }) => type)).toEqual(["state", "ping", "ping"]);
  pinged.hangUp();

  await watch(sam, services, { pingEveryMs: HOUR, lifetimeMs: 20 }).ended;
  expect(services.lookout.watching).toBe(0);
});

test("it ends when the client hangs up and at shutdown, even if nobody reads it", async () => {
  const sam = await world.join();
  const services = elsewhere();
  const hangUp = new AbortController();
  const unread = watchLive(services, sam.conversation, { identify: async () => "en", signal: hangUp.signal });
  await unread.next();
  const tab = watch(sam, services);
  await tab.shows([]);
  expect(services.lookout.watching).toBe(2);

  hangUp.abort();
  expect(services.lookout.watching).toBe(1);
  await services.activity.close(0);
  await tab.ended;
  expect(services.lookout.watching).toBe(0);
});
