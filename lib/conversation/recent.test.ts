import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { DefaultQueryExecutor } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { gate, wholePrompt } from "../../test/scripted-model.ts";
import { eventually, SMALL_TALK, useWorld } from "../../test/world.ts";
import { changeProfile, getPerson } from "../accounts/people.ts";
import { signOutEverywhere } from "../accounts/sessions.ts";
import { MAX_MESSAGE_CHARACTERS } from "../config/limits.ts";
import { EpisodicMemory } from "../memory/episodic/episodic-memory.ts";
import { PageMemory } from "../memory/pages.ts";
import { draw } from "../memory/procedural/draw.ts";
import { SemanticMemory } from "../memory/semantic/semantic-memory.ts";
import { passagesOf } from "../memory/vectors.ts";
import { openConversation } from "../messages/conversations.ts";
import { appendMessage } from "../messages/log.ts";
import { ENCODER_NAME } from "../models/open-embedders.ts";
import { eraseRelationship } from "../privacy/erase.ts";
import { letGoOfErased } from "../privacy/leftovers.ts";
import { advanceRotation, requestRotation } from "../vault/rotate-keys.ts";
import { Activity } from "./activity.ts";
import { forgetFact } from "./facts.ts";
import { followReply } from "./follow.ts";
import { readRecent } from "./recent.ts";
import { deleteMessage, editMessage, regenerateReply } from "./revise.ts";
import { send } from "./send.ts";
import { TailCache } from "./tail-cache.ts";

const embedded = [];

const world = useWorld((model) => {
  model.embeds = (texts) => {
    embedded.push(...texts);
    return texts.map((text) => Array.from({ length: 384 }, (_, at) => draw(text, at) - 0.5));
  };
  return {
    PERTO_EMBEDDING_BASE_URL: model.url,
    PERTO_EMBEDDING_MODEL: ENCODER_NAME,
    PERTO_SIGNALS: "encoder",
    PERTO_MODEL_REFLECTION: "off",
    PERTO_CONTEXT_TOKENS: "1800",
  };
});

async function signIn() {
  const { auth, settings, db } = world.runtime;
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const response = await auth.handle(`${settings.url}/api/auth/sign-in/anonymous`, request);
  const person = await changeProfile(db, (await response.json()).user.id, { adult: true }, world.clock.now());
  return { person, headers: new Headers({ cookie: response.headers.getSetCookie()[0].split(";")[0] }) };
}

const open = (person) => openConversation({ ...world.runtime, now: world.clock.now() }, person, "ana");

async function withHistory(count) {
  const { person, headers } = await signIn();
  const conversation = await open(person);
  await world.runtime.db.transaction().execute(async (trx) => {
    for (let at = 0; at < count; at++)
      await appendMessage(trx, conversation, {
        id: randomUUID(),
        authorId: at % 2 ? null : person.id,
        replyId: null,
        text: at === 0 ? "I have a dog called Rex" : SMALL_TALK.en[at % SMALL_TALK.en.length],
        language: "en",
        memorable: true,
        at: world.clock.now(),
        timeZone: "UTC",
      });
  });
  return headers;
}

/** The statements of a request, as the route makes it, up to the model call. */
async function statementsOf(headers, text) {
  const request = new AsyncLocalStorage();
  const { executeQuery } = DefaultQueryExecutor.prototype;
  const spy = vi.spyOn(DefaultQueryExecutor.prototype, "executeQuery");
  onTestFinished(() => spy.mockRestore());
  spy.mockImplementation(function (query, ...rest) {
    // On a busy machine, a heartbeat may come first.
    if (!query.sql.includes("set lease_until")) request.getStore()?.push(query.sql);
    return executeQuery.call(this, query, ...rest);
  });
  const held = gate();
  world.model.reset();
  world.model.next(held, "I see.");
  const statements = [];
  await request.run(statements, async () => {
    const person = await world.runtime.auth.person(headers);
    await send(world.runtime, person, await open(person), { text });
  });
  await eventually(() => expect(world.model.requests).toHaveLength(1));
  const made = [...statements];
  spy.mockRestore();
  held.open();
  await world.settle();
  return made;
}

test("a turn reaches the model in a few statements, however long the history", async () => {
  const counts = [];
  for (const length of [40, 400]) {
    const headers = await withHistory(length);
    await world.settle();
    await statementsOf(headers, "The kettle broke this morning");
    counts.push((await statementsOf(headers, "Do you remember my dog Rex?")).length);
    expect(wholePrompt(world.model.requests[0])).toContain("I have a dog called Rex");
  }
  expect(counts[0]).toBeLessThanOrEqual(12);
  expect(counts[1]).toBe(counts[0]);
});

/** A chat whose end this instance has kept, and another instance, which shares only the database with it. */
async function keptChat() {
  const user = await world.join();
  const { db, embedder, log } = world.runtime;
  const facts = new SemanticMemory(db, embedder.name);
  const other = {
    ...world.runtime,
    activity: new Activity(log),
    tails: new TailCache(),
    memory: { db, facts, episodes: new EpisodicMemory(db, facts), pages: new PageMemory(db) },
  };
  const [first, , last] = await user.sayAll(["I live in Lisbon", "anyway, how are you", "it is raining"]);
  await world.settle();
  await readRecent(world.runtime, user.conversation, true);
  expect(keptOf(user)).toContain("Lisbon");
  return { ...user, other, first, last, person: await getPerson(db, user.id) };
}

const keptOf = ({ conversation }) => JSON.stringify(world.runtime.tails.get(conversation.id) ?? null);

test.for([
  {
    change: "a message",
    make: ({ other, person, conversation }) => send(other, person, conversation, { text: "I got a kayak" }),
    has: /Lisbon.*kayak/s,
    lacks: /kayak.*kayak/s,
  },
  {
    change: "an edit",
    make: ({ other, conversation, first }) =>
      editMessage(other, conversation, first.message.id, "I live in Leeds"),
    has: /Leeds/,
    lacks: /Lisbon/,
  },
  {
    change: "a deletion",
    make: ({ other, conversation, first }) => deleteMessage(other, conversation, first.message.id),
    has: /raining/,
    lacks: /Lisbon/,
  },
  {
    change: "forgetting",
    make: async ({ other, conversation, facts }) => forgetFact(other, conversation, (await facts())[0].id),
    has: /raining/,
    lacks: /Lisbon/,
  },
  {
    change: "a regeneration",
    make({ other, conversation, last }) {
      world.model.next("Put another way.");
      return regenerateReply(other, conversation, last.reply.id);
    },
    has: /Put another way/,
    lacks: /reply 3/,
  },
  {
    change: "a rotation of keys",
    async make({ other, id }) {
      const key = other.db.selectFrom("keys").select("id").where("holderId", "=", id).orderBy("id");
      const before = await key.execute();
      await requestRotation(other, "users");
      await advanceRotation(other);
      expect(await key.execute()).not.toEqual(before);
    },
    has: /Lisbon/,
    lacks: /raining.*raining/s,
  },
])("the next prompt follows $change on another instance", async ({ make, has, lacks }) => {
  const user = await keptChat();
  await make(user);
  await user.other.activity.idle();
  const conversation = await open(user.person);
  const afresh = await readRecent({ ...user.other, tails: new TailCache() }, conversation, true);
  const { messages, recalled, perceptions, revision } = afresh;
  expect(await readRecent(world.runtime, conversation, true)).toMatchObject({
    messages,
    recalled,
    perceptions,
    revision,
  });
  const turns = (await user.say("so, where do I live?")).request.messages.slice(1);
  expect(wholePrompt({ messages: turns })).toMatch(has);
  expect(wholePrompt({ messages: turns })).not.toMatch(lacks);
});

test("words that another instance deleted or erased leave memory with no further turn", async () => {
  const [deleting, erased, untouched] = [await keptChat(), await keptChat(), await keptChat()];
  await deleteMessage(deleting.other, deleting.conversation, deleting.first.message.id);
  await eraseRelationship(erased.other, erased.id, "ana");
  const asked = world.model.requests.length;
  await expect(erased.send("are you there?")).rejects.toThrow("gone");
  expect(world.model.requests).toHaveLength(asked);

  await letGoOfErased(world.runtime);
  expect([deleting, erased].map(keptOf)).toEqual(["null", "null"]);
  expect(keptOf(untouched)).toContain("Lisbon");
});

test("a deletion that comes while the encoder works is not in the prompt", async () => {
  const user = await keptChat();
  const [held, { embeds }] = [gate(), world.model];
  onTestFinished(() => void Object.assign(world.model, { embeds }));
  world.model.embeds = (texts) =>
    texts.includes("one more thing") ? held.then(() => embeds(texts)) : embeds(texts);
  world.runtime.tails.drop(user.conversation.id);
  const saying = user.say("one more thing");
  await eventually(() => expect(keptOf(user)).toContain("Lisbon"));
  await deleteMessage(user.other, user.conversation, user.first.message.id);
  held.open();
  expect(wholePrompt((await saying).request)).not.toContain("Lisbon");
});

test("what is kept has a bound for each chat, and one for all of them", async () => {
  const conversation = await open(await world.runtime.auth.person(await withHistory(115)));
  const user = { conversation, person: await getPerson(world.runtime.db, conversation.ownerId) };
  await readRecent(world.runtime, conversation, true);
  const { messages: before } = world.runtime.tails.get(conversation.id);
  for (const text of ["one", "two", "three"]) {
    const { message } = await send(world.runtime, user.person, conversation, { text });
    await Array.fromAsync(followReply(world.runtime, conversation, message.id));
  }
  const { messages } = await readRecent(world.runtime, conversation, true);
  expect(messages).toHaveLength(before.length);
  expect(messages.at(-2).text).toBe("three");

  const tails = new TailCache();
  const text = "a".repeat(MAX_MESSAGE_CHARACTERS);
  const longest = {
    ...world.runtime.tails.get(conversation.id),
    messages: messages.map((each) => ({ ...each, text })),
  };
  for (let id = 0; id < 1000; id++) tails.set(`${id}`, longest);
  expect(tails.cachedIds().length * messages.length * 2 * text.length).toBeLessThan(64_000_000);
  expect(tails.get("999")).toBe(longest);
});

test.for([
  ["a short message", ["My neighbour has lent me a ladder"]],
  ["a long one", SMALL_TALK.pt.slice(0, 7)],
])(
  "a server with the encoder embeds %s once, for the crisis check, signals, recall and the thread",
  async ([, lines]) => {
    const user = await world.join({ consents: { memory: true, progression: true } });
    await world.settle();
    embedded.length = 0;
    const text = lines.join(" ");
    const { message } = await user.say(text);
    const { vectors, perceptions } = await readRecent(world.runtime, user.conversation, false);
    // A longer one's are stored by reflection.
    if (lines.length === 1) expect(vectors.has(message.id)).toBe(true);
    expect(perceptions.at(-1).perception.sketch).not.toBeNull();
    await world.settle();
    for (const passage of passagesOf(text))
      expect(embedded.filter((each) => each === passage)).toHaveLength(1);
  },
);

test("a withdrawal stops a message that is already on its way, and signing out stops the next", async () => {
  const { auth, db } = world.runtime;
  const { headers } = await signIn();
  await auth.person(headers);
  const person = await auth.person(headers);
  const conversation = await open(person);

  await changeProfile(db, person.id, { chatConsent: false }, world.clock.now());
  await expect(send(world.runtime, person, conversation, { text: "hello" })).rejects.toMatchObject({
    code: "consent_withdrawn",
  });
  expect(await auth.person(headers)).toMatchObject({ chatConsent: false });
  await signOutEverywhere(db, person.id);
  expect(await auth.person(headers)).toBeNull();
});
