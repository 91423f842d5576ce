import { draw } from "./draw.ts";
import { MOVES, type Move } from "./moves.ts";
import type { MoveScore } from "./scores.ts";

const BEST = 5;
const WORST = 3;
/** Under the 0.3 that one failure gives. */
const POOR_SCORE = 0.3;
/** Above a first success, so that it gets tried, and below a proven move, in case it never draws a verdict. */
const UNTRIED_SCORE = 0.7;
/** What a move is given the benefit of after one try. It shrinks with each further one. */
const DOUBT = 0.15;
/** A move that scores this much more is picked e times as often. */
const TEMPERATURE = 0.1;
const REPEAT_PENALTY = 0.7;
const LOOP_PENALTY = 0.7;
/** The share of turns on which scores are set aside, since tastes change and verdicts get misread. */
const SECOND_CHANCE = 0.03;

/** `recent` has the moves that each of her last replies may have made, oldest first. With every move ruled out, she listens. */
export function chooseMove(
  scores: readonly MoveScore[],
  recent: readonly Move[][],
  options: { seed: number; ruledOut: readonly Move[] },
): { move: Move; avoid: Move[] } {
  const ranked = scores.toSorted((a, b) => b.score - a.score);
  const poor = ranked.slice(-WORST).filter(({ score }) => score < POOR_SCORE);
  const isSecondChance = draw(options.seed, "second chance") < SECOND_CHANCE;

  const merit = (move: Move): number => {
    const known = ranked.find((each) => each.move === move);
    if (!known || isSecondChance) return UNTRIED_SCORE;
    const isAmongBest = known.score >= (ranked[BEST - 1]?.score ?? 0);
    return known.score + (isAmongBest ? DOUBT / Math.max(1, known.tries) : 0);
  };
  // Gumbel noise: taking the highest picks each move in proportion to exp(value / TEMPERATURE).
  const luck = (move: Move): number => -TEMPERATURE * Math.log(-Math.log(draw(options.seed, move)));
  const [best] = MOVES.filter((move) => !options.ruledOut.includes(move))
    .map((move) => ({ move, value: merit(move) - staleness(move, recent) + luck(move) }))
    .sort((a, b) => b.value - a.value);

  const move = best?.move ?? "listen";
  return {
    move,
    avoid: poor
      .map((each) => each.move)
      .filter((each) => each !== move)
      .reverse(),
  };
}

/** A penalty and not a ban: with someone who likes two moves, a rare repeat beats a move that they dislike. */
function staleness(move: Move, recent: readonly Move[][]): number {
  const [last = [], second = [], third = [], fourth = []] = recent.toReversed();
  const overlap = (one: Move[], other: Move[]): boolean => one.some((each) => other.includes(each));
  if (last.includes(move)) return REPEAT_PENALTY * (second.includes(move) || overlap(second, third) ? 2 : 1);
  return second.includes(move) && overlap(last, third) ? LOOP_PENALTY * (fourth.includes(move) ? 2 : 1) : 0;
}
