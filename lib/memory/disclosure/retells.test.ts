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

test.for([
  [
    "city-of-arcades",
    "It's lovely! There's sun, some rain, a nice centre and a beach not far, near Rio.",
    false,
  ],
  ["news-from-home", "My mum sews and my dad fixes sewing machines. My brother Davi is sixteen.", false],
  ["cheese-at-the-bottom", "Chicken, pasta, eggs, anything fried. I cook when I can.", false],
  ["under-the-table", "As a kid I hid under my mum's cutting table and watched her clients.", true],
  ["triangle-player", "I play the triangle in a forró band!", true],
])("common words prove little, and the page's own phrases much: %s", ([id, reply, isTold]) => {
  expect(tells(id, reply)).toBe(isTold);
});
