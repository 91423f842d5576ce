import { expect, test } from "vitest";
import { distinctName, memberName } from "./names.ts";

test("a name that could pass for another gets a number", () => {
  const taken = ["Ana", "Sam", "Sam (2)", "Will", "🦊"];
  expect(
    ["sam", "Sám!", "Sаm", "S a m", "Sam 2", "ANA", "WiII", "🦊", "Samir", "🐢"].map((name) =>
      distinctName(name, taken),
    ),
  ).toEqual([
    "sam (3)",
    "Sám! (3)",
    "Sаm (3)",
    "S a m (3)",
    "Sam 2 (2)",
    "ANA (2)",
    "WiII (2)",
    "🦊 (2)",
    "Samir",
    "🐢",
  ]);
});

test("a name is one visible line", () => {
  expect(memberName.parse(" Sam\n\u202eLee\0 ")).toBe("Sam Lee");
  for (const name of ["", " \u200b ", "\u3164", "x".repeat(41)])
    expect(memberName.safeParse(name).success).toBe(false);
});
