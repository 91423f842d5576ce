import { expect, test } from "vitest";
import { takeSlot } from "./slots.ts";

test("two chats that begin alike each keep a slot, and a third takes the one unused for longest", () => {
  const slots = ["a", "b"].map((name) => ({ name, turns: [] }));
  const prompt = (who, turn, from = 0) => [
    "hello",
    ...Array.from({ length: turn }, (_, at) => [`${who} says ${at}`, `to ${who} ${at}`])
      .slice(from)
      .flat(),
    `notes, and ${who} says ${turn}`,
  ];
  const take = (...args) => takeSlot(slots, prompt(...args)).name;

  expect([take("Sam", 9), take("Bea", 2), take("Bea", 3), take("Sam", 10), take("Bea", 4)]).toEqual([
    ..."abbab",
  ]);
  // The window has moved on.
  expect([take("Sam", 11), take("Sam", 12, 3)]).toEqual([..."aa"]);
  expect([take("Kim", 5), take("Sam", 13, 3)]).toEqual([..."ba"]);
});
