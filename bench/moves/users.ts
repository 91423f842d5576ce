import { draw } from "../../lib/memory/procedural/draw.ts";
import { MOVES, type Move } from "../../lib/memory/procedural/moves.ts";

/** For each move, the chance that it pleases. The chooser never sees it. */
type Taste = Record<Move, number>;

export type Population = {
  name: string;
  description: string;
  /** `progress` runs from 0 to 1 over the conversation. */
  taste: (user: string, progress: number) => Taste;
  /** The share of replies on which they say what they thought. After the others they talk of something else. */
  candour: number;
  /** The share of replies that make the suggested move. The others make any move. */
  obedience: number;
};

const LIKED = 0.9;
const DISLIKED = 0.1;

const tasteBy = (chance: (move: Move) => number): Taste =>
  Object.fromEntries(MOVES.map((move) => [move, chance(move)])) as Taste;

function clearTaste(user: string): Taste {
  const count = 2 + Math.floor(3 * draw(user, "likes"));
  const liked = MOVES.toSorted((one, other) => draw(user, one) - draw(user, other)).slice(0, count);
  return tasteBy((move) => (liked.includes(move) ? LIKED : DISLIKED));
}

const CLEAR: Population = {
  name: "clear tastes",
  description:
    "two to four of the six moves please 90% of the time, the others 10%; they say so after 60% of replies",
  taste: clearTaste,
  candour: 0.6,
  obedience: 1,
};

/** Each of the others differs from the first in one way that makes learning harder. */
export const POPULATIONS: Population[] = [
  CLEAR,
  {
    ...CLEAR,
    name: "graded tastes",
    description: "each move's chance to please is drawn evenly from 0 to 100%",
    taste: (user) => tasteBy((move) => draw(user, move)),
  },
  {
    ...CLEAR,
    name: "changing tastes",
    description: "their tastes are drawn afresh halfway through",
    taste: (user, progress) => clearTaste(progress < 0.5 ? user : `${user} later`),
  },
  {
    ...CLEAR,
    name: "reticent",
    description: "they say what they thought after 20% of replies",
    candour: 0.2,
  },
  {
    ...CLEAR,
    name: "wayward model",
    description: "the chat model ignores 30% of the suggestions and makes any move",
    obedience: 0.7,
  },
];
