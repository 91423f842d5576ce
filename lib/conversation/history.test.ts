import { expect, test } from "vitest";
import { longChatFile } from "../../test/long-chat.ts";
import { useWorld } from "../../test/world.ts";
import { forgetFact } from "./facts.ts";
import { findMessages } from "./find-messages.ts";
import { importChat } from "./import-chat.ts";
import { deleteMessage } from "./revise.ts";

const world = useWorld();

const textsOf = ({ messages }) => messages.map(({ text }) => text);
const snippetsOf = ({ hits }) => hits.map(({ parts }) => parts.map(({ text }) => text).join(""));

test("pages reach both ends from any message, across the gap between imported and spoken, with none missed", async () => {
  const sam = await world.join();
  await sam.run(importChat, longChatFile(9));
  await sam.sayAll(["one", "two"]);
  const all = (await sam.page()).messages;
  expect(all).toHaveLength(14);

  for (const [index, { id }] of all.entries()) {
    const middle = await sam.page({ limit: 4, around: id });
    expect(middle.messages).toEqual(all.slice(Math.max(0, index - 1), index + 3));
    let { messages, nextCursor, newerCursor } = middle;
    while (nextCursor) {
      const page = await sam.page({ limit: 5, cursor: Number(nextCursor) });
      expect(page.newerCursor).toBe(String(page.messages[0].seq));
      messages = [...messages, ...page.messages];
      nextCursor = page.nextCursor;
    }
    while (newerCursor) {
      const page = await sam.page({ limit: 5, after: Number(newerCursor) });
      expect(page.nextCursor).toBe(String(page.messages.at(-1).seq));
      messages = [...page.messages, ...messages];
      newerCursor = page.newerCursor;
    }
    expect(messages).toEqual(all);
  }

  expect(await sam.page({ limit: 5, after: all[0].seq })).toMatchObject({ messages: [], newerCursor: null });
  await sam.act(deleteMessage, all.at(-2).id);
  await expect(sam.page({ limit: 5, around: all.at(-2).id })).rejects.toThrow("not_found");
  expect(textsOf(await sam.page({ limit: 1, after: all.at(-2).seq }))).toEqual(["note 3"]);
  expect((await sam.relationship()).engagement.messages).toBe(2);
});

test("search finds all that is on screen, remembered or not, and nothing that was deleted", async () => {
  const sam = await world.join();
  await sam.run(
    importChat,
    longChatFile(1, () => "Rex was a puppy then"),
  );
  await sam.say("My dog is called Rex");
  await sam.act(forgetFact, (await sam.facts()).find(({ text }) => text.includes("Rex")).id);
  await sam.change({ consents: { memory: false } });
  const [, gone] = await sam.sayAll(["rex barks", "rex bites"]);
  await sam.act(deleteMessage, gone.message.id);

  const page = await sam.act(findMessages, { q: "rex", limit: 3 });
  expect(snippetsOf(page)).toEqual(["rex barks", "My dog is called Rex", "Rex was a puppy then"]);
  expect(page).toMatchObject({
    hits: [{ speaker: null }, {}, { role: "user", speaker: "Sam" }],
    nextCursor: null,
  });
});

test("search pages through a chat of several batches, and gives up when it is aborted", async () => {
  const sam = await world.join();
  await sam.run(
    importChat,
    longChatFile(900, (number) => `${number % 200 === 101 ? "needle" : "hay"} ${number}`),
  );
  const first = await sam.act(findMessages, { q: "needle", limit: 2 });
  const second = await sam.act(findMessages, { q: "needle", limit: 2, cursor: Number(first.nextCursor) });
  expect([first, second].flatMap(snippetsOf)).toEqual([
    "needle 701",
    "needle 501",
    "needle 301",
    "needle 101",
  ]);
  expect(second.nextCursor).toBeNull();

  const typedOn = new AbortController();
  const search = sam.act(findMessages, { q: "nowhere", limit: 2 }, typedOn.signal);
  typedOn.abort();
  await expect(search).rejects.toThrow("aborted");
});
