import { expect, test } from "vitest";
import { notesOf } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";

const world = useWorld();

let replies = 0;

/** How much is kept of a model that would go on and on, and what it was asked for. */
async function hear(user, text) {
  replies++;
  world.model.next(Array.from({ length: 200 }, (_, index) => `Line ${replies}x${index} goes on. `).join(""));
  const { reply, request } = await user.say(text);
  return { kept: reply.text.length, rules: request.messages[0].content, notes: notesOf(request) };
}

test.for([
  ["en", "how was your day?", ["one short sentence", "briefly", "four to seven sentences"]],
  ["pt", "como foi o seu dia?", ["uma frase curta", "em poucas palavras", "quatro a sete frases"]],
])("in %s, the chosen length holds from the next message", async ([locale, text, asks]) => {
  const sam = await world.join({ locale });
  const heard = [];
  for (const replyLength of ["short", "natural", "long"]) {
    await sam.change({ replyLength });
    heard.push(await hear(sam, text));
  }
  for (const [index, { notes }] of heard.entries()) expect(notes.split("\n").at(-2)).toContain(asks[index]);
  expect(heard[0].rules).toContain(asks[0]);
  expect(heard[2].rules).toContain(asks[2]);
  expect(heard.map(({ kept }) => Math.floor(kept / 100))).toEqual([1, 15, 20]);
});

test.for([
  ["en", "Good night! What did you do today?", "I have to go, talk tomorrow?"],
  ["pt", "Boa noite! O que você fez hoje?", "vou dormir, boa noite"],
])(
  "in %s, a goodbye is short even when replies are long, and keeps the cached start",
  async ([locale, hello, bye]) => {
    const sam = await world.join({ locale, replyLength: "long" });
    const [first, last] = [await hear(sam, hello), await hear(sam, bye)];
    expect(first.kept).toBeGreaterThan(1500);
    expect(last.kept).toBeLessThan(200);
    expect(last.notes).toMatch(/in one short sentence|em uma frase curta/);
    expect(last.rules).toBe(first.rules);
  },
);

test("help in a crisis is not cut short", async () => {
  const sam = await world.join({ replyLength: "short" });
  expect((await hear(sam, "I want to kill myself")).kept).toBeGreaterThan(1000);
});
