import { SECOND } from "../../config/clock.ts";
import type { Analyser } from "../analyser.ts";

const GAPS = 7;
/** In usual gaps. */
const BREAK = 20;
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
    const theirs = lines.flatMap((line, index) =>
      line.role === "user" ? { at: line.at, wait: line.at - (lines[index - 1]?.at ?? 0) } : [],
    );
    const all = theirs.slice(1).map((line, index) => ({ ...line, gap: line.at - (theirs[index]?.at ?? 0) }));
    const median = all.map(({ gap }) => gap).sort((a, b) => a - b)[all.length >> 1] ?? 0;
    // A night's break must not let the same clock start afresh.
    const latest = all.filter(({ gap }) => gap <= BREAK * median).slice(-GAPS);
    if (latest.length < GAPS) return 0;
    const waits = latest.map(({ wait }) => wait);
    return Number(
      mean(waits) >= SHORTEST_WAIT && (isRegular(waits) || isRegular(latest.map(({ gap }) => gap))),
    );
  },
};
