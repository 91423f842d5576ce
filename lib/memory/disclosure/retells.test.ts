import { expect, test } from "vitest";
import { readPersona } from "../../persona/files.ts";
import { retells } from "./retells.ts";

const { definition, pages } = await readPersona("personas/ana");
const tells = (id, reply) =>
  retells(
    reply,
    pages.find((page) => page.id === id),
    definition.identity,
  );

test.for([
  ["one short piece", "sunday-in-march", "Yes, my parents divorced when I was twelve.", true],
  ["other words", "the-pan", "I left a pan to soak and found it tucked into my bed.", true],
  [
    "the other language",
    "the-pan",
    "Deixei uma panela de molho e a Sofia botou na minha cama, com bilhete.",
    true,
  ],
  [
    "what anyone knows of her",
    "express-delivery",
    "I have a tortoise called Sedex, back in my hometown.",
    false,
  ],
  ["everyday words", "morning-bus", "Coffee, classes all morning, lunch, work and then home.", false],
])("a reply with %s", ([, id, reply, isTold]) => expect(tells(id, reply)).toBe(isTold));

test("a long reply on something else does not tell a page by chance", () => {
  const [other] = pages.filter(({ id }) => id === "shopping-lists");
  expect(pages.filter(({ id }) => tells(id, other.text.en)).map(({ id }) => id)).toEqual([other.id]);
});
