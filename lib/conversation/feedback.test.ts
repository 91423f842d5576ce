import { expect, test } from "vitest";
import { notesOf } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";
import { HOUR } from "../config/clock.ts";
import { forgetFact } from "./facts.ts";
import { setThumb } from "./feedback.ts";
import { describeKnowledge } from "./knowledge.ts";

const world = useWorld();

const ADVICE = "You should try a short walk.";

async function movesOf(user) {
  await world.settle();
  return (await user.run(describeKnowledge)).moves;
}

test("what the user says next scores her move, a thumb overrules that, and time spent counts for nothing", async () => {
  const user = await world.join();
  const [{ reply }] = await user.sayAll(["long day"], ADVICE);
  world.clock.advance(5 * HOUR);
  expect(await movesOf(user)).toEqual([]);
  await user.say("thanks, that really helps");
  expect(await movesOf(user)).toEqual([{ move: "advise", score: 0.6, tries: 1 }]);

  for (const thumb of ["up", "down"]) await user.act(setThumb, reply.id, thumb);
  expect(await movesOf(user)).toEqual([{ move: "advise", score: 0.3, tries: 1 }]);
  expect((await user.page()).messages.find(({ id }) => id === reply.id).thumb).toBe("down");
  await user.act(setThumb, reply.id, null);
  expect(await movesOf(user)).toEqual([{ move: "advise", score: 0.6, tries: 1 }]);
});

test("a move that fails three times becomes an insight and leaves her notes' suggestions, until it is forgotten", async () => {
  const user = await world.join();
  // Each is different, since a reply that repeats her last one is written again.
  const advised = [
    ...(await user.sayAll(["long day"], ADVICE)),
    ...(await user.sayAll(["I didn't ask for advice"], "You could get an early night.")),
    ...(await user.sayAll(["stop telling me what to do"], "If I were you, I would run a bath.")),
  ];
  await user.say("no more advice please");
  const [insight] = await user.facts();
  expect(insight).toMatchObject({
    category: "insight",
    text: "Does not respond well to advice",
    messageIds: advised.map(({ reply }) => reply.id),
  });
  expect(await user.search({ q: "advice", kind: "fact" })).toMatchObject([{ text: insight.text }]);
  expect(notesOf((await user.say("the bus was late")).request)).toContain("They don't want advice");

  await user.act(forgetFact, insight.id);
  expect(await user.facts()).toEqual([]);
  expect(notesOf((await user.say("the bus came")).request)).not.toContain("They don't want advice");
});

test("in a crisis no move is suggested", async () => {
  const user = await world.join();
  const [plain, crisis] = await user.sayAll(["the bus was late", "I want to kill myself"]);
  expect(notesOf(plain.request)).toMatch(/If it fits|one short sentence/);
  expect(notesOf(crisis.request)).not.toMatch(/If it fits|one short sentence/);
});
