import { expect, test } from "vitest";
import { consolidate } from "./consolidation.ts";

const outcomes = (move, successes, failures) =>
  Array.from({ length: successes + failures }, (_, index) => ({
    move,
    success: index < successes,
    replyId: `${move}${index}`,
  }));

test.for([
  [2, 0, undefined],
  [0, 2, undefined],
  [3, 0, true],
  [0, 3, false],
  [2, 1, undefined],
  [3, 1, true],
  [1, 3, false],
  [7, 3, undefined],
  [3, 7, undefined],
  [71, 29, true],
  [29, 71, false],
])("after %i successes and %i failures, whether the move works is %s", ([successes, failures, works]) => {
  expect(consolidate(outcomes("joke", successes, failures))[0]?.works).toBe(works);
});

test("each move has its own insight, with the replies that it rests on", () => {
  expect(
    consolidate([...outcomes("joke", 3, 0), ...outcomes("ask", 1, 3), ...outcomes("story", 2, 2)]),
  ).toEqual([
    { move: "ask", works: false, tries: 4, successRate: 0.25, replyIds: ["ask0", "ask1", "ask2", "ask3"] },
    { move: "joke", works: true, tries: 3, successRate: 1, replyIds: ["joke0", "joke1", "joke2"] },
  ]);
});

test("only the last 100 outcomes count", () => {
  const movesAfter = (later) =>
    consolidate([...outcomes("joke", 3, 0), ...outcomes("ask", later, 0)]).map(({ move }) => move);
  expect(movesAfter(97)).toEqual(["ask", "joke"]);
  expect(movesAfter(98)).toEqual(["ask"]);
});
