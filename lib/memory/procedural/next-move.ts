import { onceEach } from "../../config/once-each.ts";
import type { ReplyLength } from "../../db/tables.ts";
import type { Message } from "../../messages/log.ts";
import type { Emotion } from "../thread/state.ts";
import { chooseMove } from "./choose.ts";
import { likeliestMoves, MOVES, type Move } from "./moves.ts";
import { type Outcome, scoreMoves } from "./scores.ts";

export type NextMove = { move: Move; avoid: Move[] };

type Turn = {
  history: Message[];
  seq: number;
  emotion: Emotion;
  hasStory: boolean;
  mayAsk: boolean;
  length?: ReplyLength;
};

const RECENT_REPLIES = 4;

// Each reply is among the recent ones for several turns.
const movesIn = onceEach<Message, Move[]>(likeliestMoves);

/** The move to suggest for this reply, among those that suit the moment. */
export function nextMove(
  outcomes: Outcome[],
  { history, seq, emotion, hasStory, mayAsk, length }: Turn,
): NextMove {
  const recent = history.filter(({ role }) => role === "assistant").slice(-RECENT_REPLIES);
  const isLow = emotion === "sad" || emotion === "anxious" || emotion === "angry";
  const unsuited: Partial<Record<Move, boolean>> = {
    joke: isLow,
    brief: isLow || length === "long",
    story: !hasStory,
    ask: !mayAsk,
  };
  const { move, avoid } = chooseMove(scoreMoves(outcomes), recent.map(movesIn), {
    // A regeneration adds an outcome, and so draws afresh.
    seed: seq + outcomes.length,
    ruledOut: MOVES.filter((move) => unsuited[move]),
  });
  // What they chose outranks what was guessed of them.
  return { move, avoid: avoid.filter((each) => each !== "brief" || length !== "short") };
}
