import { expect, test } from "vitest";
import { chooseMove } from "./choose.ts";
import { MOVES } from "./moves.ts";
import { nextMove } from "./next-move.ts";
import { scoreMoves } from "./scores.ts";

const outcomes = (move, results) =>
  [...results].map((sign) => ({ move, success: sign === "+", replyId: "r" }));
const scoresOf = (byMove) => Object.entries(byMove).map(([move, score]) => ({ move, score, tries: 5 }));
const SEEDS = Array.from({ length: 500 }, (_, seed) => seed);

function shares(choose) {
  const chosen = SEEDS.map((seed) => choose(seed).move);
  return Object.fromEntries(
    MOVES.map((move) => [move, chosen.filter((one) => one === move).length / SEEDS.length]),
  );
}

const sharesBy = (scores, recent = [], ruledOut = []) =>
  shares((seed) => chooseMove(scores, recent, { seed, ruledOut }));

test.for([
  ["+", 0.6],
  ["-", 0.3],
  ["++", 0.7],
  ["+-", 0.45],
  ["-+", 0.4],
  ["--", 0.15],
  ["++++++++", 1],
  ["++++++++-", 0.85],
  ["-----+", 0.1],
])("the outcomes %s score %d", ([results, score]) => {
  expect(scoreMoves(outcomes("joke", results))).toEqual([{ move: "joke", score, tries: results.length }]);
});

test("moves are scored apart, best first", () => {
  const scores = scoreMoves([...outcomes("ask", "-"), ...outcomes("story", "++"), ...outcomes("ask", "+")]);
  expect(scores.map(({ move, score }) => [move, score])).toEqual([
    ["story", 0.7],
    ["ask", 0.4],
  ]);
});

test("with nothing known every move is tried, and a seed always gives the same one", () => {
  for (const share of Object.values(sharesBy([]))) expect(share).toBeGreaterThan(0.1);
  expect(sharesBy([])).toEqual(sharesBy([]));
});

test("the better a move has done the more it is chosen, and a failed one still gets a rare chance", () => {
  const share = sharesBy(scoresOf({ ask: 1, listen: 0.85, advise: 0.7, joke: 0, story: 0, brief: 0 }));
  expect(share.ask).toBeGreaterThan(share.listen);
  expect(share.listen).toBeGreaterThan(share.advise);
  const failed = share.joke + share.story + share.brief;
  expect(failed).toBeGreaterThan(0);
  expect(failed).toBeLessThan(0.05);
});

test("only the best five get the benefit of the doubt", () => {
  const scores = MOVES.map((move) => ({ move, score: move === "brief" ? 0.59 : 0.6, tries: 1 }));
  const { brief, ...best } = sharesBy(scores);
  expect(brief).toBeLessThan(Math.min(...Object.values(best)) / 2);
});

test.for([
  [{ ask: 1, listen: 0.25, advise: 0.2, joke: 0, story: 0.15, brief: 0.9 }, ["joke", "story", "advise"]],
  [{ ask: 1, listen: 0.6, advise: 0.3, joke: 0.15 }, ["joke"]],
  [{ ask: 1, listen: 0.6 }, []],
])("of %j she is told to avoid the worst three that keep failing: %j", ([scores, avoid]) => {
  const ruledOut = MOVES.filter((move) => move !== "ask");
  expect(chooseMove(scoresOf(scores), [], { seed: 1, ruledOut })).toEqual({ move: "ask", avoid });
});

test("she is never told to avoid the move that is suggested", () => {
  const scores = scoresOf(Object.fromEntries(MOVES.map((move) => [move, 0])));
  for (const seed of SEEDS) {
    const { move, avoid } = chooseMove(scores, [], { seed, ruledOut: [] });
    expect(avoid).not.toContain(move);
  }
});

test.for([
  ["a repeat", [["joke"]]],
  ["a possible repeat", [["listen", "joke"]]],
  ["a loop", [["ask"], ["joke"], ["ask"]]],
])("even the favourite move gives way to avoid %s", ([, recent]) => {
  const scores = scoresOf({ joke: 1, ask: 0.7, listen: 0.7, advise: 0.7, story: 0.7, brief: 0.7 });
  expect(sharesBy(scores).joke).toBeGreaterThan(0.7);
  expect(sharesBy(scores, recent).joke).toBeLessThan(0.02);
});

test("with every move ruled out, she listens", () => {
  expect(chooseMove([], [], { seed: 1, ruledOut: MOVES }).move).toBe("listen");
});

test.for([
  [{ emotion: "sad" }, ["joke", "brief"]],
  [{ emotion: "anxious" }, ["joke", "brief"]],
  [{ emotion: "angry" }, ["joke", "brief"]],
  [{ hasStory: false }, ["story"]],
  [{ mayAsk: false }, ["ask"]],
  [{ emotion: "happy" }, []],
])("the moment %j rules out %j", ([moment, ruledOut]) => {
  const turn = { history: [], emotion: "neutral", hasStory: true, mayAsk: true, ...moment };
  const share = shares((seq) => nextMove([], { ...turn, seq }));
  expect(MOVES.filter((move) => share[move] === 0)).toEqual(ruledOut);
});

test("what she last did is read from her own words", () => {
  const history = [
    { role: "assistant", text: "You should try a short walk.", language: "en" },
    { role: "user", text: "what else is there?", language: "en" },
  ];
  const share = shares((seq) =>
    nextMove([], { history, seq, emotion: "neutral", hasStory: true, mayAsk: true }),
  );
  expect(share.advise).toBeLessThan(0.01);
  expect(share.ask).toBeGreaterThan(0.1);
});
