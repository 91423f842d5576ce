import { expect, test } from "vitest";
import { MAX_MEMBERS } from "../../lib/rooms/limits.ts";
import { tintOf } from "./tints.ts";

const tints = (members) => members.map(({ id }) => tintOf(members, id));

test("a full room has no colour twice, even when every id picks the same, and a newcomer changes none", () => {
  const members = Array.from({ length: MAX_MEMBERS }, (_, index) => ({ id: `${index}-0007` }));
  expect(new Set([...tints(members), tintOf(members, "gone")]).size).toBe(MAX_MEMBERS + 1);
  expect(tints(members.slice(0, 3))).toEqual(tints(members).slice(0, 3));
});

test("a member keeps their own colour when someone before them leaves", () => {
  const members = [{ id: "0001" }, { id: "0005" }, { id: "0002" }];
  expect(tints(members.slice(1))).toEqual(tints(members).slice(1));
});
