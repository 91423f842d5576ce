import { MOVES, type Move } from "./procedural/moves.ts";
import type { Outcome } from "./procedural/scores.ts";

/** `replyIds` are the replies that it rests on, oldest first. */
export type Insight = { move: Move; works: boolean; tries: number; successRate: number; replyIds: string[] };

const CONSOLIDATED_OUTCOMES = 100;
const MIN_TRIES = 3;
const WORKS_ABOVE = 0.7;
const FAILS_BELOW = 0.3;

/** The moves that clearly work with this person, or clearly do not, from outcomes given oldest first. */
export function consolidate(outcomes: readonly Outcome[]): Insight[] {
  const latest = outcomes.slice(-CONSOLIDATED_OUTCOMES);
  return MOVES.flatMap((move) => {
    const own = latest.filter((outcome) => outcome.move === move);
    if (own.length < MIN_TRIES) return [];
    const successRate = own.filter((outcome) => outcome.success).length / own.length;
    const works = successRate > WORKS_ABOVE;
    if (!works && successRate >= FAILS_BELOW) return [];
    return [{ move, works, tries: own.length, successRate, replyIds: own.map((outcome) => outcome.replyId) }];
  });
}
