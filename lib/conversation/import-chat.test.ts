import { expect, test } from "vitest";
import { notesOf, wholePrompt } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";
import { HOUR } from "../config/clock.ts";
import { forgetFact } from "./facts.ts";
import { importChat, importProgress } from "./import-chat.ts";
import { describeKnowledge } from "./knowledge.ts";
import { deleteMessage } from "./revise.ts";

const world = useWorld((model) => ({ PERTO_EMBEDDING_BASE_URL: model.url, PERTO_EMBEDDING_MODEL: "small" }));

const START = Date.parse("2024-03-10T12:00:00Z");
const line = (mes, index, start = START) =>
  JSON.stringify({
    name: index % 2 ? "Mira" : "Sam",
    is_user: index % 2 === 0,
    mes,
    send_date: start + index * HOUR,
  });
const fileOf = (texts, start = START) =>
  [
    '{"user_name":"Sam","character_name":"Mira"}',
    ...texts.map((text, index) => line(text, index, start)),
  ].join("\n");
const filler = (length) =>
  Array.from({ length }, (_, index) => `Filler sentence number ${index} about weather.`);

async function join(profile = {}) {
  world.model.embeds = (texts) => texts.map(() => [1, 0]);
  return world.join(profile);
}

test("of 40 messages with one malformed, 39 arrive with their dates and names, and the report names the other's line", async () => {
  const user = await join();
  const lines = fileOf(filler(40)).split("\n").with(7, '{"name":"Sam","mes":"cut of');
  lines.push(
    JSON.stringify({ name: "System", is_user: true, is_system: true, mes: "hidden", send_date: START }),
  );
  expect(await user.run(importChat, lines.join("\n"))).toEqual({
    imported: 39,
    duplicates: 0,
    skippedCount: 2,
    skipped: [
      { line: 8, reason: "not_json" },
      { line: 42, reason: "hidden" },
    ],
  });

  const { messages, unanswered } = await user.page();
  expect([messages.length, unanswered]).toEqual([40, null]);
  expect(messages.at(-1)).toMatchObject({ role: "user", speaker: "Sam", at: "2024-03-10T12:00:00.000Z" });
  expect(messages.at(-2)).toMatchObject({
    role: "assistant",
    speaker: "Mira",
    at: "2024-03-10T13:00:00.000Z",
  });
});

test("importing twice, or twice at once, adds nothing, and a longer export of the chat adds only what is new", async () => {
  const user = await join();
  const again = JSON.stringify({ name: "Sam", is_user: true, mes: "ok", send_date: START + 9 * HOUR });
  const file = [fileOf(filler(4)), again, again].join("\n");
  const reports = await Promise.all([user.run(importChat, file), user.run(importChat, file)]);
  expect(reports.map(({ imported }) => imported).sort()).toEqual([0, 6]);
  expect(await user.run(importChat, `${file}\n${line("one more", 11)}`)).toMatchObject({
    imported: 1,
    duplicates: 6,
  });
  expect((await user.page()).messages.map(({ text }) => text).slice(1, 4)).toEqual(["one more", "ok", "ok"]);
});

test("it is searchable at once, earns no trust and costs no call to the chat model", async () => {
  const user = await join();
  await user.run(importChat, fileOf(["my accordion has a sticky key", ...filler(599)]));
  expect((await user.search({ q: "accordion" }))[0]).toMatchObject({
    text: "my accordion has a sticky key",
    speaker: "Sam",
  });

  await world.settle();
  expect(await user.act(importProgress)).toEqual({ messages: 600, indexed: 600 });
  expect([...world.model.requests, ...world.model.reflections]).toEqual([]);
  expect(await user.relationship()).toMatchObject({ level: 1, score: 0, engagement: { messages: 0 } });
  expect((await user.run(describeKnowledge)).summaries.length).toBeGreaterThan(0);
});

test("it goes before what was said here: its facts are dated by it, and it is recalled and not played back", async () => {
  const user = await join();
  await user.say("I live in Recife");
  await world.settle();
  await user.run(
    importChat,
    fileOf(["I live in Porto", "The submarine museum is worth a visit.", "my interview is tomorrow"]),
  );
  await user.run(importChat, fileOf(["I live in Faro"], START - 9000 * HOUR));

  expect((await user.facts()).map(({ text, until }) => [text, until?.slice(0, 4)])).toEqual([
    ["Lives in Recife", undefined],
    [expect.stringContaining("11 March 2024"), undefined],
    ["Lives in Porto", "2027"],
    ["Lives in Faro", "2024"],
  ]);
  const { request } = await user.say("which submarine museum was that?");
  expect(notesOf(request)).toContain('in another chat, Mira told them: "The submarine museum');
  expect(wholePrompt(request).replace(notesOf(request), "")).not.toContain("submarine museum is");
});

test("what was forgotten or deleted does not come back with the same file", async () => {
  const user = await join();
  const file = fileOf(["I have a dog named Rex", "Rex is a fine name.", "I live in Porto", "Hm."]);
  await user.run(importChat, file);
  const [home, dog] = await user.facts();
  await user.act(forgetFact, dog.id);
  await user.act(deleteMessage, home.messageIds[0]);
  expect((await user.run(importChat, file)).imported).toBe(0);
  expect(await user.facts()).toEqual([]);
  expect(JSON.stringify(await user.search({ limit: 100 }))).not.toMatch(/Rex|Porto/);
});

test("with long-term memory off, or a file that is no chat, it is refused and nothing changes", async () => {
  const user = await join({ consents: { memory: false } });
  await expect(user.run(importChat, fileOf(filler(2)))).rejects.toThrow("memory_off");
  await user.change({ consents: { memory: true } });
  await expect(user.run(importChat, "Dear diary")).rejects.toThrow("not_a_chat_file");
  expect((await user.page()).messages).toHaveLength(1);
});
