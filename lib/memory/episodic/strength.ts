import { DAY } from "../../config/clock.ts";

/** `age` is in milliseconds. `importance` counts its reasons to matter: a fact came from it, it was a key message. */
export type Wear = { age: number; uses: number; importance: number };

const HALF_LIFE = 30 * DAY;
// In log odds. Enough to put the later of two like messages first, and too little to bury an answer.
const MOST_LOST = 0.4;

/** What a message has lost to age, from 0 down to a limit. Use and importance slow it. */
export function ageing({ age, uses, importance }: Wear): number {
  const halfLife = HALF_LIFE * (1 + Math.log2(1 + uses)) * 3 ** importance;
  return -MOST_LOST * (1 - 0.5 ** (Math.max(0, age) / halfLife));
}
