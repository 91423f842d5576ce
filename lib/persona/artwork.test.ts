import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drawInitial } from "./initial.ts";
import { MOODS } from "./moods.ts";

test("Ana's artwork has a square for each mood, in order", () => {
  const squares = readFileSync("public/avatars/ana.svg", "utf8").matchAll(
    /<svg x="(\d+)"[^>]*>\s*<title>(\w+)/g,
  );
  expect([...squares].map(([, x, mood]) => [Number(x), mood])).toEqual(
    MOODS.map((mood, at) => [at * 200, mood]),
  );
});

test.each([
  ["érica", "É"],
  ["<Bo & co>", "B"],
  ["✨", ""],
])("the initial of %s is %j, and never markup", (name, letter) => {
  expect(drawInitial({ slug: "other", name })).toContain(`"middle">${letter}</text>`);
});
