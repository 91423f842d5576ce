import { MOVES, type Move } from "./moves.ts";

export type Outcome = { move: Move; success: boolean; replyId: string };

export type MoveScore = { move: Move; score: number; tries: number };

// In hundredths, since sums of 0.1 and 0.15 drift.
const FIRST = { success: 60, failure: 30 };
const STEP = { success: 10, failure: -15 };
const FULL = 100;

/** The moves that were tried, best first, from outcomes given oldest first. */
export function scoreMoves(outcomes: readonly Outcome[]): MoveScore[] {
  return MOVES.flatMap((move) => {
    const results = outcomes
      .filter((outcome) => outcome.move === move)
      .map(({ success }) => (success ? "success" : "failure"));
    const [first, ...later] = results;
    if (!first) return [];
    const points = later.reduce(
      (sum, result) => Math.min(FULL, Math.max(0, sum + STEP[result])),
      FIRST[first],
    );
    return [{ move, score: points / FULL, tries: results.length }];
  }).sort((a, b) => b.score - a.score);
}
