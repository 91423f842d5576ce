import { expect, test } from "vitest";
import { notesOf, wholePrompt } from "../../test/scripted-model.ts";
import { SMALL_TALK, useWorld } from "../../test/world.ts";
import { DAY, HOUR, SECOND } from "../config/clock.ts";
import { openConversation } from "../messages/conversations.ts";
import { readPersona } from "../persona/files.ts";
import { savePersona } from "../persona/store.ts";
import { addFact, changeFact, forgetFact } from "./facts.ts";
import { describeKnowledge } from "./knowledge.ts";
import { describeReceipt } from "./receipt.ts";
import { searchMemories } from "./search.ts";

const world = useWorld(() => ({ PERTO_CONTEXT_TOKENS: "2200" }));

async function later(user, language = "en") {
  await user.sayAll(SMALL_TALK[language]);
  await world.settle();
}

test.for([
  ["en", "I live in Porto", "I moved to Recife", "where do I live?", /No longer true.*Porto/],
  ["pt", "eu moro no Porto", "me mudei pra Recife", "onde eu moro?", /Deixou de ser verdade.*Porto/],
])(
  "in %s, after a move she has the new home, and the old one only as the past",
  async ([locale, first, second, question, asPast]) => {
    const user = await world.join({ locale });
    const old = await user.say(first);
    world.clock.advance(30 * DAY);
    const moved = await user.say(second);
    await later(user, locale);

    expect(await user.facts()).toMatchObject([
      {
        text: expect.stringContaining("Recife"),
        category: "home",
        confidence: 0.7,
        until: null,
        messageIds: [moved.message.id],
      },
      { text: expect.stringContaining("Porto"), since: old.message.at, until: moved.message.at },
    ]);
    const lines = notesOf((await user.say(question)).request).split("\n");
    expect(lines.find((line) => /Recife|Porto/.test(line))).toContain("Recife");
    expect(lines.join("\n")).toMatch(asPast);
    for (const line of lines.filter((each) => each.includes("Porto")))
      expect(line).toMatch(/no longer true|verdade/i);
    expect((await user.search({ q: question, kind: "fact" })).map(({ text }) => text)).toEqual([
      expect.stringContaining("Recife"),
      expect.stringMatching(/Porto \((until|até) /),
    ]);
  },
);

test("noise, hypotheticals, jokes and her own words yield no fact, even when the model says that they do", async () => {
  const user = await world.join();
  const junk = ["Is a pilot", "Loves jazz", "Lives in Paris", "Has a tiger"];
  world.model.reflects = () => ({ facts: junk.map((text) => ({ message: 1, text, category: "likes" })) });
  await user.sayAll(
    ["lol ok", "imagine I were a pilot", "do I live in Paris?", "the bus was late again", "I have a tiger"],
    "I love jazz.",
  );
  await world.settle();
  await user.say("just kidding");
  expect(await user.facts()).toEqual([]);
  expect(world.model.reflections.length).toBeGreaterThan(0);
});

test("recalling a fact 20 times leaves one record, as sure as it was, and only the user's repeating it adds", async () => {
  const user = await world.join();
  await user.say("I live in Porto");
  await world.settle();
  const turns = await user.sayAll(Array(20).fill("where do I live?"), "You live in Porto.");
  expect(notesOf(turns.at(-1).request)).toContain("Lives in Porto");
  expect(await user.facts()).toMatchObject([{ confidence: 0.7 }]);
  await user.say("like I said, I live in Porto");
  world.clock.advance(900 * DAY);
  expect(await user.facts()).toMatchObject([{ confidence: 0.75 }]);
});

test("what one user tells one persona reaches no other user and no other persona", async () => {
  const [user, other] = [await world.join(), await world.join()];
  await user.say("I was diagnosed with lupus and I live in Porto");
  await later(user);
  expect(JSON.stringify(await user.search({ q: "lupus Porto" }))).toMatch(/lupus/);

  expect(
    wholePrompt((await other.say("where do I live? was I diagnosed with anything?")).request),
  ).not.toMatch(/lupus|Porto\b/);
  expect(await other.facts()).toEqual([]);
  const ana = await readPersona("personas/ana");
  await savePersona(world.runtime.db, { ...ana, definition: { ...ana.definition, slug: "bia" } });
  const elsewhere = await user.run(async (services, person) => {
    const conversation = await openConversation({ ...services, now: world.clock.now() }, person, "bia");
    return [
      await describeKnowledge(services, person, conversation),
      await searchMemories(services, person, conversation, {
        q: "lupus Porto",
        sort: "relevance",
        limit: 10,
      }),
    ];
  });
  expect(JSON.stringify(elsewhere)).not.toMatch(/lupus|Porto/);
});

test("tomorrow is the user's tomorrow when they said it, and nine days on she knows that it is over", async () => {
  const user = await world.join({ timeZone: "America/Recife" });
  world.clock.advance(Date.parse("2031-03-11T02:30:00Z") - world.clock.now().getTime());
  await user.say("my interview is tomorrow");
  await user.say("off to bed");
  world.clock.advance(10 * SECOND);
  expect(notesOf((await user.say("oh and goodnight")).request)).not.toContain("last talked");

  // Read again much later, and from another zone.
  await user.change({ timeZone: "Asia/Tokyo" });
  await world.settle();
  await world.runtime.db.deleteFrom("claims").where("conversationId", "=", user.conversation.id).execute();
  world.clock.advance(9 * DAY + HOUR);
  await world.runtime.db
    .deleteFrom("reflectionCursors")
    .where("conversationId", "=", user.conversation.id)
    .execute();
  await world.runtime.db.updateTable("conversations").set({ settledFor: "" }).execute();
  expect(await user.facts()).toMatchObject([
    { text: expect.stringContaining("11 March 2031"), date: "2031-03-11" },
  ]);

  const notes = notesOf((await user.say("hi")).request);
  expect(notes).toContain("You last talked 9 days ago");
  expect(notes).toMatch(/interview.*11 March 2031 \(9 days ago\)/);
});

test("facts and summaries stay in the user's language, and a question in the other finds them", async () => {
  await world.settle();
  world.model.reset();
  const user = await world.join({ locale: "en" });
  await user.sayAll(
    ["hoje foi um dia difícil", "eu moro em Olinda", "ok", ...SMALL_TALK.pt],
    "Entendo, faz sentido.",
  );
  expect(await user.factTexts()).toEqual(["Mora em Olinda"]);
  expect(world.model.reflections.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["facts", "summary"]),
  );
  for (const { messages } of world.model.reflections)
    expect(messages[0].content).toContain("Responda só com JSON");
  expect(await user.search({ q: "where do I live?", kind: "fact" })).toMatchObject([
    { text: "Mora em Olinda" },
  ]);
});

test("a word is found whole, with its accent composed, decomposed or left out", async () => {
  const user = await world.join({ locale: "pt" });
  await user.sayAll(["a minha avó chegou".normalize("NFD"), "que força"]);
  for (const q of ["avó", "avó".normalize("NFD"), "AVO"])
    expect((await user.search({ q, kind: "episode" }))[0].text.normalize()).toBe("a minha avó chegou");
  expect(await user.search({ q: "for", kind: "episode" })).toEqual([]);
});

test("a forgotten fact comes back from no summary, search, echo or second reading, and its messages stay on screen", async () => {
  const user = await world.join();
  world.model.reflects = ({ kind, text }) =>
    kind === "facts"
      ? { facts: [{ message: 1, text: "Is getting divorced", category: "family" }] }
      : { summary: text.slice(-340) };
  await user.sayAll(["I am getting divorced. I live in Porto"], "A divorce is hard.");
  await later(user);
  await user.sayAll(["what a week"], "Is the divorce weighing on you?");
  const fact = (await user.facts()).find(({ text }) => /divorc/.test(text));
  const asked = await user.say("what did I tell you about my divorce?");
  expect(notesOf(asked.request)).toMatch(/getting divorced/);

  await user.act(forgetFact, fact.id);
  const everything = async () =>
    JSON.stringify([
      wholePrompt((await user.say("any news about my marriage or in Porto?")).request),
      await user.search({ q: "getting divorced in Porto", limit: 100 }),
      await user.run(describeKnowledge),
      await user.context(),
      await user.run(describeReceipt, asked.reply.id),
    ]);
  expect(await everything()).not.toMatch(/divorc/i);
  await world.settle();
  await world.runtime.db.deleteFrom("reflectionCursors").execute();
  await world.runtime.db.deleteFrom("extractions").execute();
  await world.runtime.db.updateTable("conversations").set({ settledFor: "" }).execute();
  world.model.reflections.length = 0;
  expect(await user.factTexts()).toEqual(["Lives in Porto"]);
  expect(await everything()).not.toMatch(/divorc/i);
  expect(JSON.stringify(world.model.reflections)).not.toMatch(/divorc/i);
  expect(
    (await user.page()).messages.filter(({ text }) => /divorc/.test(text)).map(({ withheld }) => withheld),
  ).toEqual([true, true, true, true]);
});

test("forgetting where they live now does not move them back, and telling her again is remembered", async () => {
  const user = await world.join();
  await user.sayAll(["I live in Porto", "I moved to Recife"]);
  await user.act(forgetFact, (await user.facts())[0].id);
  expect(await user.facts()).toMatchObject([{ text: "Lives in Porto", until: expect.any(String) }]);
  await user.say("I live in Recife");
  expect((await user.facts())[0]).toMatchObject({ text: "Lives in Recife", until: null });
});

test("a fact that the user adds, pins or corrects is in the next prompt as they left it", async () => {
  const user = await world.join();
  const { message } = await user.say("I live in Porto");
  const [home] = await user.facts();
  const added = await user.run(addFact, { text: "Never bring up my old band" });
  const notes = async () => notesOf((await user.say("nice weather")).request);
  expect(await notes()).not.toContain("old band");

  await user.run(changeFact, added.id, { pinned: true });
  expect(await user.run(changeFact, home.id, { text: "Lives in Braga" })).toMatchObject({
    confidence: 1,
    byUser: true,
    messageIds: [message.id],
  });
  expect(await notes()).toMatch(/old band.*Braga/s);
  expect(await user.factTexts()).toEqual(["Lives in Braga", "Never bring up my old band"]);

  await user.say("I moved to Recife");
  expect((await user.facts()).filter(({ until }) => until)).toMatchObject([{ text: "Lives in Braga" }]);
  await expect(user.run(changeFact, "nothing", { pinned: true })).rejects.toThrow("not_found");
});

test("a reply's receipt is what was in her notes", async () => {
  const user = await world.join();
  const told = await user.say("I have a dog named Rex");
  await later(user);
  await later(user);
  const { reply, request } = await user.say("what is my dog called?");
  const { facts, episodes, summaries } = await user.run(describeReceipt, reply.id);
  expect(facts).toMatchObject([{ messageIds: [told.message.id] }]);
  expect(episodes[0].messageIds).toEqual([told.message.id]);
  expect(summaries.length).toBeGreaterThan(0);
  for (const { text } of [...facts, ...episodes, ...summaries]) expect(wholePrompt(request)).toContain(text);
});

test("with long-term memory off nothing is noted or sent to be read, and what was noted is left out of prompts", async () => {
  const user = await world.join();
  await user.say("I live in Porto");
  await world.settle();
  await user.change({ consents: { memory: false } });
  world.model.reflections.length = 0;
  await user.say("I have a dog named Rex");
  await later(user);
  await later(user);

  expect(world.model.reflections).toEqual([]);
  expect(await user.factTexts()).toEqual(["Lives in Porto"]);
  expect(wholePrompt((await user.say("where do I live, and what is my dog called?")).request)).not.toMatch(
    /lives? in Porto|(have|has) a dog/i,
  );
  await expect(user.run(addFact, { text: "Likes tea" })).rejects.toThrow("memory_off");
});
