import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { afterAll, beforeAll, beforeEach, expect, vi } from "vitest";
import { changeProfile } from "../lib/accounts/people.ts";
import { readSettings } from "../lib/config/settings.ts";
import { describeContext } from "../lib/conversation/context.ts";
import { followReply } from "../lib/conversation/follow.ts";
import { pageOfMessages } from "../lib/conversation/history.ts";
import { describeKnowledge } from "../lib/conversation/knowledge.ts";
import { catchUpEverywhere, countPendingWork } from "../lib/conversation/reflect.ts";
import { describeRelationship } from "../lib/conversation/relationship.ts";
import { searchMemories } from "../lib/conversation/search.ts";
import { send } from "../lib/conversation/send.ts";
import { openConversation } from "../lib/messages/conversations.ts";
import { recordRulings } from "../lib/progression/store.ts";
import { openRuntime } from "../lib/runtime.ts";
import { LOG_OPTIONS } from "../lib/telemetry/log.ts";
import { startScriptedModel } from "./scripted-model.ts";
import { hubEnv, readyStorage } from "./storage.ts";

export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 20 });

/** Enough to reach level 2. */
export const TALK = [
  "I painted the kitchen yellow last weekend with my neighbour, would you like that?",
  "My sister sent photos of her allotment, the pumpkins are enormous this year",
  "What do you usually cook when the fridge is nearly empty after a long shift?",
  "The library near my flat finally reopened and I borrowed three thick novels",
  "Did you ever learn an instrument as a child, or sing in a school choir?",
  "We walked along the canal until the rain started and then hid in a bakery",
  "Tomorrow the plumber comes to look at the boiler, so I am working from home",
  "Which season suits your city best, and where would you take a visitor first?",
];

/** Enough small talk to push all that came before out of a window of 1,800 tokens. */
export const SMALL_TALK = {
  en: [
    "clouds",
    "traffic",
    "noodles",
    "laundry",
    "podcasts",
    "puddles",
    "queues",
    "kettles",
    "staplers",
    "curtains",
  ].map(
    (thing) =>
      `There is a lot to be said about ${thing}, and most of it has been said by somebody or other already.`,
  ),
  pt: [
    "nuvens",
    "trânsito",
    "macarrão",
    "varais",
    "poças",
    "filas",
    "chaleiras",
    "grampos",
    "cortinas",
    "tapetes",
  ].map(
    (thing) =>
      `Tem muita coisa que dá para dizer sobre ${thing}, e quase tudo isso já foi dito por alguém antes.`,
  ),
};

async function joinWorld(world, profile, persona) {
  const signedUp = await world.runtime.auth.handle(
    `${world.runtime.settings.url}/api/auth/sign-in/anonymous`,
    {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: "{}",
    },
  );
  const { id } = (await signedUp.json()).user;
  const change = (values) => changeProfile(world.runtime.db, id, values, world.clock.now());
  let person = await change({ adult: true, ...profile });
  const conversation = await openConversation({ ...world.runtime, now: world.clock.now() }, person, persona);

  const user = {
    id,
    conversation,
    change: async (values) => {
      person = await change(values);
    },
    send: (text, messageId = randomUUID()) =>
      send(world.runtime, person, conversation, { id: messageId, text }),
    follow: (messageId) => followReply(world.runtime, conversation, messageId),
    replyTo: async (messageId) => (await Array.fromAsync(user.follow(messageId))).at(-1),
    /** Sends, and waits until the reply has ended. */
    async say(text, messageId = randomUUID()) {
      const sent = await user.send(text, messageId);
      return { ...sent, reply: await user.replyTo(sent.message.id), request: world.model.requests.at(-1) };
    },
    page: (page = { limit: 100 }) => pageOfMessages(world.runtime.db, conversation, page),
    /** Oldest first, without her greeting. */
    transcript: async () =>
      (await user.page()).messages
        .map(({ text }) => text)
        .reverse()
        .slice(1),
    /** Says each in turn, with `reply` as her answer to all of them. */
    async sayAll(texts, reply = undefined) {
      const turns = [];
      for (const text of texts) {
        if (reply) world.model.next(reply);
        turns.push(await user.say(text));
      }
      return turns;
    },
    /** Calls a use case as this person. */
    run: (useCase, ...args) => useCase(world.runtime, person, conversation, ...args),
    /** Calls one that needs only the conversation. */
    act: (useCase, ...args) => useCase(world.runtime, conversation, ...args),
    /** Once all is reflected on, past facts and insights included. */
    async facts() {
      await world.settle();
      return (await user.run(describeKnowledge)).facts;
    },
    factTexts: async () => (await user.facts()).map(({ text }) => text).sort(),
    /** Puts them at a level, as if they had earned it. */
    reach: (level) =>
      recordRulings(world.runtime.db, conversation.id, [{ kind: "level_reached", level }], world.clock.now()),
    context: () => user.run(describeContext),
    relationship: () => describeRelationship(world.runtime, conversation, person.locale),
    search: (search) =>
      searchMemories(world.runtime, person, conversation, { q: "", sort: "relevance", limit: 10, ...search }),
  };
  return user;
}

/** A real runtime and database for one test file, with a scripted chat model and a clock that the tests move. */
export function useWorld(extraEnv = (_model) => ({}), newStorage = readyStorage) {
  let time = Date.parse("2027-03-10T15:00:00Z");
  const world = {
    logLines: [],
    clock: {
      now: () => new Date(time),
      advance(ms) {
        time += ms;
      },
    },
    /** Another instance on the same storage. */
    open(overrides = {}) {
      const env = {
        ...hubEnv,
        ...world.storage.env,
        OPENAI_BASE_URL: world.model.url,
        PERTO_CHAT_MODEL: "scripted",
        PERTO_EMBEDDING_MODEL: "off",
        PERTO_SIGNALS: "words",
        PERTO_RATE_LIMITS: "off",
        PERTO_BACKUP_HOURS: "off",
        // So that a busy machine changes no result.
        PERTO_EMBEDDING_TIMEOUT: "120",
        ...extraEnv(world.model),
        ...overrides,
      };
      const log = pino(LOG_OPTIONS, { write: (line) => world.logLines.push(line) });
      return openRuntime(readSettings(env), { clock: world.clock, log });
    },
    async restart(overrides = {}) {
      await world.runtime.close();
      world.runtime = await world.open(overrides);
    },
    join: (profile = {}, persona = "ana") => joinWorld(world, profile, persona),
    /** Waits until all is embedded and reflected on. */
    async settle() {
      await catchUpEverywhere(world.runtime);
      await eventually(async () => expect(await countPendingWork(world.runtime)).toBe(0));
    },
  };

  beforeAll(async () => {
    world.model = await startScriptedModel();
    world.storage = await newStorage();
    world.runtime = await world.open();
  });
  beforeEach(() => world.model.reset());
  afterAll(async () => {
    await world.model.close();
    await world.runtime.close();
    await world.storage.remove();
  });
  return world;
}
