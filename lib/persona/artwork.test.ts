import { expect, test } from "vitest";
import { drawInitial } from "./initial.ts";

test.each([
  ["érica", "É"],
  ["<Bo & co>", "B"],
  ["✨", ""],
])("the initial of %s is %j, and never markup", (name, letter) => {
  expect(drawInitial({ slug: "other", name })).toContain(`"middle">${letter}</text>`);
});
