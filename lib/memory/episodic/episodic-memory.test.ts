import { expect, test } from "vitest";
import { notesOf } from "../../../test/scripted-model.ts";
import { SMALL_TALK, useWorld } from "../../../test/world.ts";
import { DAY } from "../../config/clock.ts";
import { changeFact } from "../../conversation/facts.ts";
import { importChat } from "../../conversation/import-chat.ts";
import { deleteMessage } from "../../conversation/revise.ts";
import { EpisodicMemory } from "./episodic-memory.ts";
import { ageing } from "./strength.ts";

const world = useWorld(() => ({ PERTO_CONTEXT_TOKENS: "1800", PERTO_MODEL_REFLECTION: "off" }));

/** Each sitting is how many days ago it was, and its messages. Hers begin with ">". */
async function withHistory(sittings, locale = "en") {
  const user = await world.join({ locale });
  const lines = sittings.flatMap(([daysAgo, ...texts]) =>
    texts.map((text, at) => ({
      name: text.startsWith(">") ? "Ana" : "Sam",
      is_user: !text.startsWith(">"),
      send_date: new Date(world.clock.now() - daysAgo * DAY + at * 1000).toISOString(),
      mes: text.replace(/^> /, ""),
    })),
  );
  await user.run(importChat, lines.map((line) => JSON.stringify(line)).join("\n"));
  return user;
}

const found = async (user, q) => (await user.search({ q, kind: "episode" })).map(({ text }) => text);
const filler = (locale) => SMALL_TALK[locale].map((text, at) => [50 - at, text, "> Hm."]);

test.for([
  ["an irregular verb", "en", ["finally bought the green kayak"], "what did I buy?"],
  ["an irregular verb", "pt", ["perco a chave toda semana"], "o que eu vivo a perder?"],
  ["slang", "pt", ["a facul começa em agosto"], "quando começa a faculdade?"],
  ["its kind", "en", ["picked the violin back up"], "which instrument?"],
  ["its kind in the other language", "pt", ["comprei um violino usado"], "what was the instrument?"],
  ["her question", "en", ["> What is your boat called?", "Marguerite"], "my boat"],
  ["the burst that it is in", "pt", ["conheci meu chefe", "se chama Valdomiro"], "qual o nome do chefe?"],
])("by words alone, a message is found through %s, in %s", async ([, locale, messages, question]) => {
  const user = await withHistory([[90, ...messages], ...filler(locale)], locale);
  expect((await found(user, question)).slice(0, 2)).toContain(messages.at(-1));
});

test("context never crosses a long silence, and what has nothing to do with the search is not found", async () => {
  const user = await withHistory([[9, "> What is your boat called?"], [8, "Marguerite"], ...filler("en")]);
  expect(await found(user, "what is my boat called?")).toEqual(["What is your boat called?"]);
  expect(await found(user, "xylophone")).toEqual([]);
});

test("the speaker and the date that a question names pick among like messages", async () => {
  const user = await withHistory([
    [100, "baked a lemon tart"],
    [60, "> I baked a cornmeal loaf"],
    [2, "baked a plum crumble"],
  ]);
  expect((await found(user, "what did I bake?"))[0]).not.toContain("cornmeal");
  expect((await found(user, "what did you say you baked?"))[0]).toContain("cornmeal");
  expect((await found(user, "what did I bake in November?"))[0]).toContain("lemon");
});

test("of two like messages the newer is first, and an old one is still first when it is the answer", async () => {
  const user = await withHistory([
    [1001, "ferry red blue"],
    [1000, "the red ferry"],
    [999, "my locker code is 4417"],
    ...filler("en"),
    [2, "someone dented a locker"],
    [1, "the blue ferry"],
  ]);
  const ferries = await user.search({ q: "ferry", kind: "episode" });
  const scoreOf = (text) => ferries.find((each) => each.text === text).score;
  expect(scoreOf("the blue ferry")).toBeGreaterThan(scoreOf("the red ferry"));
  expect((await found(user, "what is my locker code?"))[0]).toContain("4417");
});

test("use and importance each slow ageing, and nothing ages past a limit", () => {
  const after = (days, uses = 0, importance = 0) => ageing({ age: days * DAY, uses, importance });
  expect(after(0)).toBeCloseTo(0);
  expect(after(60)).toBeLessThan(after(10));
  expect(after(60, 3)).toBeGreaterThan(after(60));
  expect(after(60, 0, 1)).toBeGreaterThan(after(60));
  expect(after(100_000)).toBeCloseTo(after(1000));
});

test("a message's score rises against a newer one's once she has recalled it, and again once its fact is pinned", async () => {
  const user = await withHistory([
    [90, "I have a parrot named Gaspar"],
    ...filler("en"),
    [1, "saw a parrot"],
  ]);
  await world.settle();
  const standing = async () => {
    const results = await user.search({ q: "parrot", kind: "episode" });
    const scoreOf = (start) => results.find(({ text }) => text.startsWith(start)).score;
    return scoreOf("I have") / scoreOf("saw");
  };
  const unused = await standing();
  await user.say("how old is Gaspar?");
  const used = await standing();
  await user.run(changeFact, (await user.facts())[0].id, { pinned: true });
  expect(used).toBeGreaterThan(unused * 1.005);
  expect(await standing()).toBeGreaterThan(used * 1.005);
});

test("she recalls a burst whole and once, and an import is no first conversation", async () => {
  const user = await withHistory([
    [90, "> Any plans?", "signed up for fencing", "140 quid", "tuesdays", "> Nice."],
    ...filler("en"),
  ]);
  const notes = notesOf((await user.say("what does fencing cost me?")).request);
  expect(notes).toContain(
    'you asked "Any plans?" and they said: "signed up for fencing / 140 quid / tuesdays"',
  );
  expect(notes.match(/140 quid/g)).toHaveLength(1);
  expect(notes).not.toContain("first conversation");
});

test("another instance's index follows a deletion", async () => {
  const user = await world.join();
  const { message } = await user.say("the code word is marzipan");
  const other = new EpisodicMemory(world.runtime.db, world.runtime.memory.facts);
  const holders = async () => (await other.index(user.conversation)).positionsWith("marzipan");
  expect(await holders()).toHaveLength(1);
  await user.act(deleteMessage, message.id);
  expect(await holders()).toHaveLength(0);
});
