import { expect, test } from "vitest";
import { addressesHer } from "../../lib/rooms/addressing.ts";
import { withMention } from "./mention.ts";

test.for([
  ["", "Ana", "@Ana "],
  [" any ideas?", "Ana", "@Ana any ideas?"],
  ["any ideas, @", "Ana", "any ideas, @Ana "],
  ["over to @dr. s", "Dr. Sol (tutor)", "over to @Dr. Sol (tutor) "],
  ["@Ana hi", "Ana", "@Ana hi"],
  ["ask @Ben", "Ana", "@Ana ask @Ben"],
  ["write to sam@a", "Ana", "@Ana write to sam@a"],
])("%j mentions %s as %j, which she answers", ([draft, name, mentioned]) => {
  expect(withMention(draft, name)).toBe(mentioned);
  expect(addressesHer(mentioned, { name }, ["Ben"])).toBe(true);
});
