import { expect, test } from "vitest";
import { gate, notesOf, wholePrompt } from "../../test/scripted-model.ts";
import { eventually, SMALL_TALK, useWorld } from "../../test/world.ts";
import { DAY } from "../config/clock.ts";

const world = useWorld(() => ({ PERTO_CONTEXT_TOKENS: "2200" }));

const CASES = [
  {
    locale: "pt",
    opens: "Fale tudo sobre anemia falciforme",
    aside: "Eu não falei inglês",
    follows: "cura? tratamento?",
    topic: /anemia falciforme/i,
  },
  {
    locale: "en",
    opens: "Tell me everything about sourdough starters",
    aside: "you are writing too much",
    follows: "how long? temperature?",
    topic: /sourdough starters/i,
  },
];

test.for(CASES)(
  "after an aside, $follows is still about the subject",
  async ({ locale, opens, aside, follows, topic }) => {
    const user = await world.join({ locale });
    const turns = await user.sayAll([opens, aside, follows]);
    expect(notesOf(turns[2].request)).toMatch(topic);

    const before = await user.context();
    await world.settle();
    const after = await user.context();
    expect(after).toMatchObject({
      topic: expect.stringMatching(topic),
      switches: 0,
      messages: before.messages,
    });
    expect(after.messages.find(({ text }) => text === aside).change).toBe("aside");
  },
);

test.for(CASES)(
  "so it is when the messages come faster than any reply or job, in $locale",
  async ({ locale, opens, aside, follows, topic }) => {
    const user = await world.join({ locale });
    const held = gate();
    world.model.next(held, "Ok.");
    await user.send(opens);
    await eventually(() => expect(world.model.requests).toHaveLength(1));
    await user.send(aside);
    const { message } = await user.send(follows);
    held.open();
    await user.replyTo(message.id);
    expect(notesOf(world.model.requests.at(-1))).toMatch(topic);
  },
);

test.for(CASES)(
  "so it is when the subject has left the window, and recall finds it, in $locale",
  async ({ locale, opens, aside, follows, topic }) => {
    const user = await world.join({ locale });
    await user.say(opens);
    await user.sayAll([aside, ...Array(55).fill("ok")], "Hm.");
    await world.settle();
    const { request } = await user.say(follows);
    expect(request.messages.map(({ content }) => content)).not.toContain(opens);
    expect(notesOf(request)).toContain(`"${opens}"`);
    expect(
      notesOf(request)
        .split("\n")
        .filter((line) => !line.includes(opens))
        .join(),
    ).toMatch(topic);
  },
);

test("so it is with long-term memory off, when none of the thread is stored", async () => {
  const [{ locale, opens, aside, follows, topic }] = CASES;
  const user = await world.join({ locale, consents: { memory: false } });
  expect(notesOf((await user.sayAll([opens, aside, follows]))[2].request)).toMatch(topic);
  await world.settle();
  expect(
    await world.runtime.db
      .selectFrom("threadNotes")
      .selectAll()
      .where("conversationId", "=", user.conversation.id)
      .execute(),
  ).toEqual([]);
});

test("a real change of subject drops the old topic", async () => {
  const user = await world.join();
  const turns = await user.sayAll([
    "Tell me about sickle-cell anaemia",
    "Anyway, I am planning a trip to Japan in the spring",
    "how much would it cost?",
  ]);
  expect(notesOf(turns[2].request)).toMatch(/still about.*Japan/);
  expect(notesOf(turns[2].request)).not.toMatch(/about.*sickle/);

  await world.settle();
  const { path, switches, timeline } = await user.context();
  expect([path, switches]).toEqual([[expect.stringMatching(/sickle/), expect.stringMatching(/Japan/)], 1]);
  expect(timeline).toMatchObject([
    { topic: path[1], messageId: turns[1].message.id, messages: 4 },
    { topic: path[0], messages: 2 },
  ]);
  expect(timeline[0].keyMessages[0].messageId).toBe(turns[1].message.id);
});

test("an earlier topic that resembles this one is offered, on screen and to her", async () => {
  const user = await world.join();
  const { message } = await user.say("I am training for the Lisbon marathon and my knee hurts on long runs");
  for (const text of [...SMALL_TALK.en, ...SMALL_TALK.en]) await user.say(`Anyway, new subject. ${text}`);
  world.clock.advance(20 * DAY);
  await world.settle();
  const { request } = await user.say("Anyway, my sister entered the Berlin marathon");
  expect(wholePrompt(request)).toMatch(/Something like this came up 20 days ago/);
  expect((await user.context()).related[0].messageId).toBe(message.id);
});
