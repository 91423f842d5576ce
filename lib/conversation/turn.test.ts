import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { gate, notesOf, wholePrompt } from "../../test/scripted-model.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { DAY, MINUTE, SECOND } from "../config/clock.ts";
import { stopReplying } from "./replying.ts";

const world = useWorld();

async function untilText(user, messageId, text) {
  for await (const reply of user.follow(messageId)) if (reply.text === text) return reply;
  throw new Error(`The reply never read "${text}".`);
}

test("she greets first, in the user's language, and they start at level 1 with no score", async () => {
  const user = await world.join({ locale: "pt" });
  expect((await user.page()).messages).toMatchObject([
    { role: "assistant", text: user.conversation.persona.greeting.pt },
  ]);
  expect(await user.relationship()).toMatchObject({
    level: 1,
    score: 0,
    history: [{ level: 1 }],
    subjects: [],
  });
  expect(world.model.requests).toEqual([]);
});

test("a reply arrives sentence by sentence and is then in the log", async () => {
  const user = await world.join();
  const rest = gate();
  world.model.next("Oh no", ". Where", rest, " was it?");
  const { message } = await user.send("I lost my umbrella");

  expect(await untilText(user, message.id, "Oh no.")).toMatchObject({ status: "streaming" });
  rest.open();
  expect(await user.replyTo(message.id)).toMatchObject({ status: "done", text: "Oh no. Where was it?" });
  expect(await user.transcript()).toEqual(["I lost my umbrella", "Oh no. Where was it?"]);
});

test("the reply is written and stored with nobody listening", async () => {
  const user = await world.join();
  world.model.next("Still here.");
  await user.send("hello");
  await eventually(async () => expect(await user.transcript()).toEqual(["hello", "Still here."]));
});

test("the same id sent again, even at once, stores nothing new and gets the same reply", async () => {
  const user = await world.join();
  const id = randomUUID();
  const turns = await Promise.all([
    user.say("hello", id),
    user.say("hello", id.toUpperCase()),
    user.say("hello", id),
  ]);
  const later = await user.say("hello", id);

  expect(new Set([...turns, later].map((turn) => turn.reply.id)).size).toBe(1);
  expect(await user.transcript()).toHaveLength(2);
  expect(world.model.requests).toHaveLength(1);
  await expect(user.send("something else", id)).rejects.toThrow("id_reused");
  await expect(user.send(later.reply.text, later.reply.id)).rejects.toThrow("id_reused");
});

test("messages sent while she is writing share the next reply, which sees her last one first", async () => {
  const user = await world.join();
  const rest = gate();
  world.model.next("One. ", rest);
  world.model.next("Two and three.");
  const first = await user.send("one");
  await untilText(user, first.message.id, "One.");
  const [second, third] = [await user.send("two"), await user.send("three")];
  rest.open();

  expect(await user.replyTo(second.message.id)).toEqual(await user.replyTo(third.message.id));
  expect(await user.transcript()).toEqual(["one", "two", "three", "One.", "Two and three."]);
  const [asked, answered, last] = world.model.requests[1].messages.slice(-3).map((turn) => turn.content);
  expect([asked, answered]).toEqual(["one", "One."]);
  expect(last).toMatch(/two\n\nthree$/);
});

test("many people talking at once each get every message answered, once", async () => {
  const users = await Promise.all(Array.from({ length: 5 }, () => world.join()));
  const turns = await Promise.all(
    users.flatMap((user, who) => [1, 2, 3, 4].map((n) => user.say(`person${who} says ${n}`))),
  );

  expect(turns.map((turn) => turn.reply.status)).toEqual(Array(20).fill("done"));
  expect(new Set(turns.map((turn) => turn.reply.id)).size).toBe(world.model.requests.length);
  for (const request of world.model.requests)
    expect(new Set(wholePrompt(request).match(/person\d/g)).size).toBe(1);
});

test("stopping halts the model and keeps her text so far", async () => {
  const user = await world.join();
  world.model.next("Well. ", gate(), "Never said.");
  const { message } = await user.send("go on");
  await untilText(user, message.id, "Well.");
  await stopReplying(world.runtime, user.conversation);

  expect(await user.replyTo(message.id)).toMatchObject({ status: "stopped", text: "Well." });
  await world.model.requests[0].closed;
  expect(await user.transcript()).toEqual(["go on", "Well."]);
});

test("she knows the user's local time and how long it has been, but a short pause is no absence", async () => {
  const user = await world.join({ timeZone: "Asia/Tokyo" });
  expect(notesOf((await user.say("off to bed")).request)).toMatch(
    /Thursday, March 11, 2027 at 12:00\sAM.*first conversation/s,
  );
  world.clock.advance(10 * SECOND);
  expect(notesOf((await user.say("one more thing")).request)).not.toContain("last talked");
  world.clock.advance(9 * DAY);
  expect(notesOf((await user.say("hi")).request)).toContain("You last talked 9 days ago");
});

test("she follows the user into Portuguese, and a lone ok does not bring her back", async () => {
  const user = await world.join({ locale: "en" });
  const languageOf = async (text) =>
    /in English|em português/.exec((await user.say(text)).request.messages[0].content)[0];
  expect(await languageOf("hey, how are you?")).toBe("in English");
  expect(await languageOf("hoje foi um dia difícil")).toBe("em português");
  expect(await languageOf("ok")).toBe("em português");
  expect(await languageOf("sorry, can we go back to English?")).toBe("in English");
});

test("8,000 characters are taken whole, emoji counted as one; more, or none, is refused and nothing is stored", async () => {
  const user = await world.join();
  await expect(user.send("a".repeat(8001))).rejects.toThrow("message_too_long");
  await expect(user.send(" \n ")).rejects.toThrow("invalid_input");
  expect(await user.transcript()).toEqual([]);

  const longest = `${"a\u0000'; --".repeat(1142)}bbbbb🐢`;
  expect((await user.say(longest)).reply.status).toBe("done");
  expect((await user.transcript())[0]).toBe(longest);
});

test("a crisis shows help at once, and she is told to take it seriously", async () => {
  const user = await world.join({ country: "PT" });
  const crisis = await user.say("Lately I keep thinking about how I want to end my life, every single night");
  expect(crisis.care.lines[0].contact).toBe("1411");
  expect(notesOf(crisis.request)).toContain("helpline");
});

test("with consent withheld, chat works, trust stands still, and what is said is never searchable", async () => {
  const user = await world.join({ consents: { memory: false, progression: false } });
  expect((await user.say("My brother collects antique harmonicas from Bavaria")).reply.status).toBe("done");
  expect((await user.relationship()).score).toBe(0);

  await user.change({ consents: { memory: true } });
  await user.say("My cousin sells harmonicas");
  expect((await user.search({ q: "harmonicas" })).map(({ text }) => text)).toEqual([
    "My cousin sells harmonicas",
  ]);
});

test("after a restart the conversation is there, and the rate limit counts from it", async () => {
  const user = await world.join();
  for (let n = 0; n < 30; n++) await user.say(`message ${n}`);
  const before = await user.transcript();
  await world.restart({ PERTO_RATE_LIMITS: "on" });

  await expect(user.send("one too many")).rejects.toThrow("rate_limited");
  expect(await user.transcript()).toEqual(before);
  world.clock.advance(MINUTE);
  expect((await user.say("one too many")).reply.status).toBe("done");
});
