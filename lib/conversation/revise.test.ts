import { expect, test } from "vitest";
import { findsNothing, gate, refuse, wholePrompt } from "../../test/scripted-model.ts";
import { eventually, SMALL_TALK, useWorld } from "../../test/world.ts";
import { setThumb } from "./feedback.ts";
import { describeKnowledge } from "./knowledge.ts";
import { deleteMessage, editMessage, regenerateReply } from "./revise.ts";

const world = useWorld(() => ({ PERTO_CONTEXT_TOKENS: "2200" }));

/** All that she could still get something from. */
async function allThatIsDerived(user) {
  const { request } = await user.say("remember what I said of my pets?");
  return JSON.stringify([
    request.messages.slice(1),
    await user.search({ limit: 100 }),
    await user.run(describeKnowledge),
    await user.context(),
  ]);
}

async function regenerate(user, replyId) {
  return user.replyTo((await user.act(regenerateReply, replyId)).id);
}

test("an edit takes the dog out of the facts, summaries, search and her echo, at once and for good", async () => {
  const user = await world.join();
  const [{ message }] = await user.sayAll(["I have a dog"], "A dog, how nice.");
  await user.sayAll(SMALL_TALK.en);
  await world.settle();
  expect((await user.run(describeKnowledge)).summaries[0].text).toContain("dog");

  expect(await user.act(editMessage, message.id, "I have a cat")).toMatchObject({
    message: { edited: true },
    answersAgain: false,
  });
  expect(await allThatIsDerived(user)).not.toMatch(/\bdog/i);
  expect(await user.factTexts()).toEqual(["Has a cat"]);
  expect(await allThatIsDerived(user)).not.toMatch(/\bdog/i);
  expect((await user.run(describeKnowledge)).summaries[0].text).toContain("cat");
  expect((await user.transcript()).slice(0, 3)).toEqual([
    "I have a cat",
    "A dog, how nice.",
    SMALL_TALK.en[0],
  ]);
});

test.for([
  ["edited", (user, id) => user.act(editMessage, id, "been keeping a diary")],
  ["deleted", (user, id) => user.act(deleteMessage, id)],
])("a message that is %s while the model reads it leaves no fact", async ([, change]) => {
  const user = await world.join();
  const held = gate();
  world.model.reflects = () =>
    held.then(() => ({ facts: [{ message: 1, text: "Keeps bees", category: "likes" }] }));
  const { message } = await user.say("been keeping bees");
  await eventually(() => expect(world.model.reflections).toHaveLength(1));
  await change(user, message.id);
  held.open();
  expect(await user.facts()).toEqual([]);
});

test("editing the last turn has her answer afresh", async () => {
  const user = await world.join();
  const [{ message }] = await user.sayAll(["I have a dog"], "Woof.");
  world.model.next("Meow.");
  expect((await user.act(editMessage, message.id, "I have a cat")).answersAgain).toBe(true);
  await user.replyTo(message.id);
  expect(await user.transcript()).toEqual(["I have a cat", "Meow."]);
  expect(wholePrompt(world.model.requests.at(-1))).not.toMatch(/(have|has) a dog|Woof/i);
});

test("deleting the move makes the old home the home again", async () => {
  const user = await world.join();
  const [, moved] = await user.sayAll(["I live in Porto", "I moved to Recife"]);
  await world.settle();
  await user.act(deleteMessage, moved.message.id);
  expect((await user.run(describeKnowledge)).facts).toMatchObject([{ text: "Lives in Porto", until: null }]);
});

test("a reply under way is begun again without what was deleted, or dropped if that was all it answered", async () => {
  const user = await world.join();
  const secret = await user.say("the code word is marzipan");
  const held = gate();
  world.model.next("You said marzipan. ", held);
  const asked = await user.send("what did I say?");
  await eventually(() => expect(world.model.requests).toHaveLength(2));
  world.model.next("No idea.");
  await user.act(deleteMessage, secret.message.id);
  expect(await user.replyTo(asked.message.id)).toMatchObject({ status: "done", text: "No idea." });
  expect(wholePrompt(world.model.requests.at(-1))).not.toContain("marzipan");

  world.model.next("Half a ", held);
  const last = await user.send("one more thing");
  await eventually(() => expect(world.model.requests).toHaveLength(4));
  await user.act(deleteMessage, last.message.id);
  await expect(user.replyTo(last.message.id)).rejects.toThrow("not_found");
  await world.settle();
  expect((await user.transcript()).slice(1)).toEqual(["what did I say?", "No idea."]);
  expect(world.model.requests).toHaveLength(4);
});

test("a regenerated reply's prompt has nothing of the one it replaces, and a copy of that is not shown", async () => {
  const user = await world.join();
  const [{ reply }] = await user.sayAll(
    ["what is on your mind?"],
    "Mostly zeppelins. Do you know about zeppelins?",
  );
  await world.settle();
  world.model.next("Mostly zeppelins!");
  world.model.next("Lunch, to be honest.");
  expect((await regenerate(user, reply.id)).text).toBe("Lunch, to be honest.");
  expect(wholePrompt(world.model.requests.at(-1))).not.toMatch(/zeppelin/i);
  expect(await user.transcript()).toEqual(["what is on your mind?", "Lunch, to be honest."]);
});

test("a warm message regenerated ten times moves trust once, and deleting it takes that back but not the feedback", async () => {
  const user = await world.join();
  let { message, reply } = await user.say(
    "I really enjoyed hearing about your morning walk, how was the market?",
  );
  const { score } = await user.relationship();
  for (let times = 0; times < 10; times++) {
    world.model.next(`Answer${times}.`);
    reply = await regenerate(user, reply.id);
  }
  expect(score).toBeGreaterThan(0);
  expect((await user.relationship()).score).toBe(score);

  await user.act(setThumb, reply.id, "up");
  await user.act(deleteMessage, reply.id);
  await user.act(deleteMessage, message.id);
  expect((await user.relationship()).score).toBe(0);
  expect((await user.run(describeKnowledge)).moves.reduce((sum, { tries }) => sum + tries, 0)).toBe(11);
});

test("only the latest reply can be regenerated, and only the user's own message edited", async () => {
  const user = await world.join();
  const [first, second] = await user.sayAll(["one", "two"]);
  for (const id of [first.reply.id, second.message.id])
    await expect(user.act(regenerateReply, id)).rejects.toThrow("not_latest_reply");
  await expect(user.act(editMessage, first.reply.id, "mine")).rejects.toThrow("invalid_input");
  await expect((await world.join()).act(deleteMessage, first.message.id)).rejects.toThrow("not_found");
  expect(await user.transcript()).toHaveLength(4);
});

test("a message that the model's server refused yields no fact, until the user has it answered", async () => {
  const user = await world.join();
  world.model.reflects = findsNothing;
  world.model.next(refuse(400));
  const { message } = await user.say("I live in Porto");
  expect(await user.facts()).toEqual([]);
  await user.say("I live in Porto", message.id);
  expect(await user.factTexts()).toEqual(["Lives in Porto"]);
});
