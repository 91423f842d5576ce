import { SIGNAL_NAMES } from "../../lib/memory/episodic/signals.ts";
import type { Example } from "./examples.ts";

const STEPS = 150;
const RATE = 0.15;
const PENALTY = 0.002;

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

/** Of the cross-entropy between the softmax of the candidates' weighted sums and the answers among them. */
function addGradient(gradient: Float64Array, weights: Float64Array, { candidates, evidence }: Example): void {
  const odds = candidates.map(({ signals }) => Math.exp(dot(weights, signals)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  const reachable = candidates.filter(({ isAnswer }) => isAnswer).length / evidence.length;
  for (const [place, { signals, isAnswer }] of candidates.entries()) {
    const error = (reachable * (odds[place] ?? 0)) / total - Number(isAnswer) / evidence.length;
    for (let at = 0; at < signals.length; at++)
      gradient[at] = (gradient[at] as number) + error * (signals[at] as number);
  }
}

/** A weight for each signal, in their order, by Adam with an L2 penalty. Those in `without` stay at zero. */
export function train(examples: Example[], without: readonly string[] = []): number[] {
  const zeros = (): Float64Array => new Float64Array(SIGNAL_NAMES.length);
  const [weights, momentum, spread] = [zeros(), zeros(), zeros()];
  for (let step = 0; step < STEPS; step++) {
    const gradient = zeros();
    // A fifth of the examples a step, in turn.
    const batch = examples.filter((_, at) => at % 5 === step % 5);
    for (const example of batch) addGradient(gradient, weights, example);
    for (const [at, weight] of weights.entries()) {
      if (without.includes(SIGNAL_NAMES[at] ?? "")) continue;
      const slope = (gradient[at] ?? 0) / batch.length + PENALTY * weight;
      const mean = 0.8 * (momentum[at] ?? 0) + 0.2 * slope;
      const square = 0.9 * (spread[at] ?? 0) + 0.1 * slope ** 2;
      [momentum[at], spread[at]] = [mean, square];
      // Never negative, so that no message can lose its place by matching better.
      weights[at] = Math.max(0, weight - (RATE * (1 - step / STEPS) * mean) / (Math.sqrt(square) + 1e-8));
    }
  }
  return [...weights].map((weight) => Number(weight.toFixed(2)));
}
