import { expect, test } from "vitest";
import { findsNothing, gate, notesOf, refuse, wholePrompt } from "../../test/scripted-model.ts";
import { eventually, SMALL_TALK, useWorld } from "../../test/world.ts";
import { MINUTE } from "../config/clock.ts";
import { estimateTokens } from "../memory/working/budget.ts";
import { readAgain } from "./facts.ts";
import { describeKnowledge } from "./knowledge.ts";
import { catchUpEverywhere, countPendingWork } from "./reflect.ts";

const world = useWorld(() => ({ PERTO_CONTEXT_TOKENS: "1800" }));

const SAID = "been keeping bees on the roof since spring";
const BEES = JSON.stringify({
  facts: [{ message: 1, text: "Keeps bees on the roof", category: "likes", tags: ["hobby"], replaces: 0 }],
});
const callsFor = (kind) => world.model.reflections.filter((call) => call.kind === kind);
const tokensOf = ({ messages }) => messages.reduce((sum, { content }) => sum + estimateTokens(content), 0);

test.for([
  ["as asked", () => BEES],
  ["in a code fence among prose", () => `Here you go:\n\`\`\`json\n${BEES}\n\`\`\`\nAnything else?`],
  ["cut short", () => `${BEES.slice(0, -2)},{"message":1,"text":"Kee`],
  ["only on the second try", () => (world.model.reflections.length > 1 ? BEES : "Lovely bees!")],
  [
    "only without the JSON option",
    (call) => (call.response_format ? refuse(400, "response_format is not supported") : BEES),
  ],
])("a fact that the model gives %s is kept, with its source", async ([, answer]) => {
  const user = await world.join();
  world.model.reflects = answer;
  const { message } = await user.say(SAID);
  expect(await user.facts()).toMatchObject([
    {
      text: "Keeps bees on the roof",
      category: "likes",
      tags: ["hobby"],
      confidence: 0.7,
      messageIds: [message.id],
    },
  ]);
});

test("an answer of no use is tried three times and then shown as failed, and can be tried again", async () => {
  const user = await world.join();
  world.model.reflects = () => "Lovely bees!";
  await user.say(`${SAID}. I live in Porto`);
  expect(await user.factTexts()).toEqual(["Lives in Porto"]);
  expect(world.model.reflections).toHaveLength(3);
  expect((await user.run(describeKnowledge)).unread).toEqual({ waiting: 0, failed: 1 });

  world.model.reflects = () => BEES;
  await user.act(readAgain);
  expect(await user.factTexts()).toContain("Keeps bees on the roof");
  expect((await user.run(describeKnowledge)).unread).toEqual({ waiting: 0, failed: 0 });
});

test("an outage is waited out, and what was said meanwhile is read in one call", async () => {
  const user = await world.join();
  world.model.reflects = () => refuse(503);
  await user.say("the bus was late again");
  await eventually(() => expect(world.logLines.join()).toContain("failed at reflection"));
  await eventually(() => expect(world.runtime.activity.modelRestsUntil > world.clock.now()).toBe(true));
  await user.sayAll(["lol", "how are you?", SAID]);
  await eventually(async () =>
    expect((await user.run(describeKnowledge)).unread).toEqual({ waiting: 2, failed: 0 }),
  );
  expect(await countPendingWork(world.runtime)).toBeGreaterThan(0);

  world.model.reflects = () => BEES;
  world.clock.advance(MINUTE);
  expect(await user.factTexts()).toEqual(["Keeps bees on the roof"]);
  expect(world.model.reflections.map(({ text }) => text.match(/^\d/gm).length)).toEqual([1, 2]);
});

test("a model that hangs on facts holds up neither replies nor the facts that rules read", async () => {
  const user = await world.join();
  const held = gate();
  world.model.reflects = (call) => held.then(() => findsNothing(call));
  await user.say(SAID);
  await eventually(() => expect(world.model.reflections).toHaveLength(1));
  await user.say("I live in Porto");
  await catchUpEverywhere(world.runtime);
  await eventually(async () => expect(await user.search({ kind: "fact" })).toHaveLength(1));
  held.open();
  await world.settle();
});

test("what falls out of the smallest window is carried by a summary, and the latest turns stay word for word", async () => {
  const user = await world.join();
  world.model.reflects = (call) =>
    call.kind === "summary"
      ? { summary: "They found the landlord's piano blocking the stairwell." }
      : findsNothing(call);
  await user.sayAll(["the landlord left a piano in the stairwell", ...SMALL_TALK.en.slice(0, 9)]);
  await world.settle();
  const { request } = await user.say("what should we do now?");

  expect(callsFor("summary")).toHaveLength(1);
  expect(request.messages[1].content).toContain("They found the landlord's piano");
  expect(wholePrompt(request)).toContain(SMALL_TALK.en[8]);
  expect(request.messages.at(-1).content).toMatch(/what should we do now\?$/);
  for (const call of [...world.model.requests, ...world.model.reflections])
    expect(tokensOf(call)).toBeLessThanOrEqual(1500);
});

test.for([
  ["fails", () => refuse(500)],
  ["is about something else", () => ({ summary: "They adopted two ferrets in Lisbon." })],
])("a summary that %s replaces nothing, and the user's own words carry the block", async ([, answer]) => {
  const user = await world.join();
  world.model.reflects = (call) => (call.kind === "summary" ? answer() : findsNothing(call));
  await user.sayAll(["my landlord left a grand piano in our stairwell", ...SMALL_TALK.en.slice(0, 9)]);
  await world.settle();
  const { request } = await user.say("anyway");

  expect(callsFor("summary")).toHaveLength(3);
  expect(request.messages[1].content).toContain('"my landlord left a grand piano in our stairwell"');
  expect(wholePrompt(request)).not.toContain("ferrets");
  expect(await user.transcript()).toHaveLength(22);
});

test("a message too long for one call is read in several that each fit", async () => {
  const user = await world.join();
  world.model.reflects = () => BEES;
  await world.restart({ PERTO_CONTEXT_TOKENS: "2200" });
  await user.say(`${"The meeting ran long. ".repeat(150)}${SAID}`);
  expect(await user.factTexts()).toEqual(["Keeps bees on the roof"]);
  expect(callsFor("facts").length).toBeGreaterThan(1);
  for (const call of callsFor("facts")) expect(tokensOf(call)).toBeLessThanOrEqual(2200 - 400);
});

test("with PERTO_MODEL_REFLECTION off the model only replies, and common facts are still read", async () => {
  await world.restart({ PERTO_MODEL_REFLECTION: "off" });
  const user = await world.join();
  await user.sayAll(["I live in Porto", ...SMALL_TALK.en]);
  expect(await user.factTexts()).toEqual(["Lives in Porto"]);
  expect(notesOf((await user.say("where do I live?")).request)).toContain("Lives in Porto");
  expect(world.model.reflections).toEqual([]);
});
