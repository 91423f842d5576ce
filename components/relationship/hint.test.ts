import { expect, test } from "vitest";
import { hintFor } from "./hint.ts";

test("nobody is asked to confide, whatever the persona counts", () => {
  expect(hintFor(["vulnerability", "disclosure", "emotion", "trust", "not-yet-written"])).toBeUndefined();
  expect(hintFor(["vulnerability", "question"])).toBe("question");
});
