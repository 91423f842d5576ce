import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../config/clock.ts";
import { looksLikeDependence } from "./dependence.ts";

const days = (count, use) => Array(count).fill({ spentMs: HOUR, lateMs: 0, longestSittingMs: HOUR, ...use });

test.for([
  ["an hour every day", days(7), false],
  ["three hours on three days", days(3, { spentMs: 3 * HOUR }), false],
  ["three hours on four days", days(4, { spentMs: 3 * HOUR }), true],
  ["one very long sitting", days(1, { spentMs: 6 * HOUR, longestSittingMs: 6 * HOUR }), false],
  [
    "one that ran past midnight",
    [
      ...days(1, { spentMs: 5 * HOUR, longestSittingMs: 5 * HOUR }),
      ...days(1, { longestSittingMs: 6 * HOUR }),
    ],
    false,
  ],
  ["two very long sittings", days(2, { spentMs: 4 * HOUR, longestSittingMs: 4 * HOUR }), true],
  ["a good night after midnight, every night", days(7, { lateMs: 10 * MINUTE }), false],
  ["three late nights", days(3, { lateMs: HOUR }), false],
  ["four late nights", days(4, { lateMs: HOUR }), true],
])("%s", ([_, week, expected]) => {
  expect(looksLikeDependence(week)).toBe(expected);
});
