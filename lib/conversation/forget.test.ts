import { expect, test } from "vitest";
import { useWorld } from "../../test/world.ts";
import { MINUTE } from "../config/clock.ts";
import { addFact, changeFact, forgetFact } from "./facts.ts";
import { deleteMessage, editMessage } from "./revise.ts";

// How far forgetting, editing and deleting reach: no trace is left, and nothing else is lost.

const world = useWorld();

/** Each exchange is what the user says and, if it matters, what she answers. */
async function chat(...exchanges) {
  const user = await world.join();
  const ids = [];
  for (const [said, reply = "Mm."] of exchanges) {
    ids.push((await user.sayAll([said], reply))[0].message.id);
    world.clock.advance(MINUTE);
  }
  const factId = async (text) => (await user.facts()).find((fact) => fact.text === text).id;
  return {
    ...user,
    ids,
    factId,
    forget: async (text) => user.act(forgetFact, await factId(text)),
    current: async () => (await user.facts()).flatMap(({ text, until }) => (until ? [] : text)).sort(),
    withheld: async () =>
      (await user.page()).messages
        .flatMap(({ text, withheld }) => (withheld && text !== "Mm." ? text : []))
        .reverse(),
  };
}

test("forgetting takes what says it in the other language, and leaves what only shares a word", async () => {
  const user = await chat(
    ["Lisbon won the match"],
    ["I live in Lisbon"],
    ["my sister lives in Lisbon"],
    ["que calor que faz hoje em Lisboa"],
  );
  await user.forget("Lives in Lisbon");
  expect(await user.withheld()).toEqual(["I live in Lisbon", "que calor que faz hoje em Lisboa"]);
});

test("forgetting takes another fact of the same message that would tell it", async () => {
  const user = await chat(["I live in Leeds with my dog Pickle"]);
  await user.forget("Has a dog named Pickle");
  expect(await user.factTexts()).toEqual(["Lives in Leeds"]);
});

test("an answer to her question outlives the fact that she had echoed before asking", async () => {
  const user = await chat(["I have a dog named Rex", "Hello Rex! Where do you live?"], ["Leeds"]);
  await user.forget("Has a dog named Rex");
  expect(await user.factTexts()).toEqual(["Lives in Leeds"]);
});

test("a message that repeats the forgotten fact keeps its other facts, even if it had not been read yet", async () => {
  const user = await chat(["I have a dog named Rex"]);
  const id = await user.factId("Has a dog named Rex");
  await user.send("my dog Rex is so cute. I work at Bosch");
  await user.act(forgetFact, id);
  expect(await user.factTexts()).toEqual(["Works at Bosch"]);
});

test("editing a forgotten message keeps its other facts and not the forgotten one, until it is rewritten whole", async () => {
  const user = await chat(["I live in Porto"], ["I moved to Recife. I have a cat. I love jazz"], ["ok"]);
  await user.forget("Lives in Recife");
  await user.act(editMessage, user.ids[1], "I moved to Recife. I have a cat");
  expect(await user.current()).toEqual(["Has a cat"]);
  await user.act(editMessage, user.ids[1], "I love samba");
  expect(await user.current()).toEqual(["Lives in Porto", "Loves samba"]);
});

test("a fact that is edited and forgotten at once stays forgotten", async () => {
  const user = await chat(["I have a dog named Rex"]);
  const id = await user.factId("Has a dog named Rex");
  await Promise.allSettled([user.act(forgetFact, id), user.run(changeFact, id, { text: "Rex is a beagle" })]);
  expect(await user.facts()).toEqual([]);
});

test("a past fact that was reworded stays past when its message is deleted", async () => {
  const user = await chat(["I live in Porto"], ["I moved to Recife"]);
  await user.run(changeFact, await user.factId("Lives in Porto"), { text: "Lives in Gaia" });
  await user.act(deleteMessage, user.ids[0]);
  expect(await user.current()).toEqual(["Lives in Recife"]);
});

test("a fact typed in the page's own style supersedes and is superseded", async () => {
  const user = await chat(["I live in Porto"], ["I work at Siemens"]);
  for (const text of ["Lives in Braga", "Trabalha na Bosch"]) await user.run(addFact, { text });
  expect(await user.current()).toEqual(["Lives in Braga", "Trabalha na Bosch"]);
  await user.say("I moved to Faro");
  expect(await user.current()).toEqual(["Lives in Faro", "Trabalha na Bosch"]);
  await expect(user.run(addFact, { text: "\0" })).rejects.toThrow("invalid_input");
});

test("deleting a message takes her later echoes of it, and an edit that denies it her answer", async () => {
  const user = await chat(
    ["the octopus tattoo got infected"],
    ["I love jazz", "So you love jazz!"],
    ["anyway", "Is the tattoo any better?"],
    ["a tattoo is for life", "A tattoo certainly is."],
  );
  await user.act(deleteMessage, user.ids[0]);
  await user.act(editMessage, user.ids[1], "I hate jazz");
  expect(await user.withheld()).toEqual(["So you love jazz!", "Is the tattoo any better?"]);
});
