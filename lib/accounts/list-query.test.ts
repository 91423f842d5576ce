import { expect, test } from "vitest";
import { listQuerySchema, readQuery } from "./list-query.ts";

test("a part of the address that makes no sense is named, and the rest still holds", () => {
  expect(readQuery(listQuerySchema, { q: "", page: "" })).toEqual({ query: { q: "", page: 1 }, ignored: [] });
  for (const page of ["0", "1.5", "many", "1e99", ["1", "2"]])
    expect(readQuery(listQuerySchema, { q: " ada ", page })).toEqual({
      query: { q: "ada", page: 1 },
      ignored: ["page"],
    });
  expect(readQuery(listQuerySchema, { q: "\u200eAda \u00a0\tKing\u200b " }).query.q).toBe("Ada King");
  for (const q of ["a\0b", "a".repeat(255), ["a", "b"]])
    expect(readQuery(listQuerySchema, { q, page: "2" })).toEqual({
      query: { q: "", page: 2 },
      ignored: ["q"],
    });
});
