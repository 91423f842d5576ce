import { SECOND } from "../../config/clock.ts";
import type { Analyser } from "../analyser.ts";

const GAPS = 7;
/** Both must hold: someone who writes each day at breakfast is regular too, but not to the second. */
const SPREAD = { share: 0.05, most: 2 * SECOND };
/** A client that answers at once keeps the model's rhythm, and has none of its own. */
const SHORTEST_WAIT = SECOND / 4;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function isRegular(gaps: number[]): boolean {
  const usual = mean(gaps);
  const spread = Math.sqrt(mean(gaps.map((gap) => (gap - usual) ** 2)));
  return spread < Math.min(SPREAD.most, SPREAD.share * usual);
}

/** Messages that come like clockwork, after each other or after her replies. */
export const analyser: Analyser = {
  effect: "games",
  read({ recent, at }) {
    const lines = [...recent, { role: "user", at }];
    const theirs = lines
      .flatMap((line, index) =>
        line.role === "user" ? { at: line.at, after: lines[index - 1]?.at ?? 0 } : [],
      )
      .slice(-GAPS - 1);
    if (theirs.length <= GAPS) return 0;
    const waits = theirs.slice(1).map((line) => line.at - line.after);
    const gaps = theirs.slice(1).map((line, index) => line.at - (theirs[index]?.at ?? 0));
    return Number(mean(waits) >= SHORTEST_WAIT && (isRegular(gaps) || isRegular(waits)));
  },
};
