import { beforeAll, describe, expect, test } from "vitest";
import { longChat, readChatCases } from "../../bench/cases.ts";
import { notesOf, wholePrompt } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";
import { DAY } from "../config/clock.ts";

describe.skipIf(!process.env.TEST_HAS_MODELS)("with the real encoder", { tags: "slow" }, () => {
  const world = useWorld(() => ({ PERTO_EMBEDDING_MODEL: undefined }));
  const cases = { en: readChatCases("en"), pt: readChatCases("pt") };
  const users = {};
  const LETTER = `${"Work was long and the meetings went round in circles again. ".repeat(30)}By the way, I have started taking cello lessons on Thursdays.`;

  beforeAll(async () => {
    for (const locale of ["en", "pt"]) {
      const user = await world.join({ locale, consents: { progression: false } });
      const early = [
        ["hi", "What did you call your first car?"],
        ["Gertrude", "Ha."],
        [LETTER, "Nice."],
      ];
      for (const [said, answered] of [
        ...(locale === "en" ? early : []),
        ...longChat(cases[locale], locale),
      ]) {
        world.model.usually = () => [answered];
        await user.say(said);
      }
      users[locale] = user;
    }
    world.model.usually = () => ["Hm."];
    await world.settle();
    world.clock.advance(21 * DAY);
  });

  // `npm run bench:prompt` measures every fact. These few only have to keep working.
  describe.for(["en", "pt"])(
    "in a chat in %s, something said 240 messages ago, among near misses",
    (locale) => {
      test.for([
        ["in other words", "paraphrase", locale === "en" ? 1 : 0],
        ["in the other language", "translated", locale === "en" ? 0 : 2],
      ])("reaches the prompt when asked for %s", async ([, asking, index]) => {
        const fact = cases[locale].facts[index];
        expect(notesOf((await users[locale].say("ok")).request)).not.toContain(fact.said);
        const notes = notesOf((await users[locale].say(fact[asking])).request);
        expect(notes).toContain(fact.said);
        expect(notes).toMatch(/21 days ago|há 21 dias/);
      });
    },
  );

  test("a one-word answer comes back with her question", async () => {
    const notes = notesOf((await users.en.say("what was my first car's name?")).request);
    expect(notes).toContain('you asked "What did you call your first car?" and they said: "Gertrude"');
  });

  test("the end of a long message is found, and only that part is quoted", async () => {
    const notes = notesOf((await users.en.say("which musical instrument am I learning?")).request);
    expect(notes).toContain("cello lessons on Thursdays");
    expect(notes).not.toContain(LETTER);
  });

  test("a question about her brings a page, and one about the user's own past does not", async () => {
    expect(notesOf((await users.en.say("do you have any pets?")).request)).toContain("tortoise");
    expect(notesOf((await users.en.say("do you remember what pet I have?")).request)).not.toContain(
      "tortoise",
    );
  });

  test("search finds it too, in the order asked for, and never in someone else's chat", async () => {
    const [fact] = cases.en.facts;
    expect((await users.en.search({ q: "Glasgow", kind: "episode" }))[0]).toMatchObject({
      kind: "episode",
      text: fact.said,
      role: "user",
    });
    expect((await users.en.search({ sort: "oldest", limit: 2 }))[1].text).toBe("hi");
    expect(JSON.stringify(await users.pt.search({ q: fact.said, limit: 100 }))).not.toContain("glasgow");
  });

  test("a fact said again in like words is confirmed, and one with another number is a fact of its own", async () => {
    const user = await world.join();
    for (const noted of [
      "Keeps 3 hives on the roof",
      "Keeps 3 hives up on a roof",
      "Keeps 4 hives on the roof",
    ]) {
      world.model.reflects = () => ({ facts: [{ message: 1, text: noted, category: "other" }] });
      await user.say(noted.replace("Keeps", "been keeping"));
      await world.settle();
    }
    expect((await user.facts()).map(({ text, confidence }) => [text, confidence]).sort()).toEqual([
      ["Keeps 3 hives on the roof", 0.75],
      ["Keeps 4 hives on the roof", 0.7],
    ]);
  });

  test("once memory is switched off, nothing is recalled from the next message on", async () => {
    const [fact] = cases.en.facts;
    await users.en.change({ consents: { memory: false } });
    expect(wholePrompt((await users.en.say(fact.direct)).request)).not.toContain(fact.said);
  });
});
