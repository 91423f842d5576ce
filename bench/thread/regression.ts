import type { Features, Logistic } from "../../lib/memory/thread/logistic.ts";

export type Example = { features: Features; isSo: boolean; weight: number };

const STEPS = 600;
const RATE = 0.6;
const MOMENTUM = 0.9;
const PENALTY = 3;

const round = (value: number): number => Number(value.toFixed(3));

/** Logistic regression with an L2 penalty, by gradient descent on centred features. */
export function fitLogistic(examples: Example[], threshold: number): Logistic {
  const names = Object.keys(examples[0]?.features ?? {});
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  const means = names.map(
    (name) => examples.reduce((sum, { features }) => sum + (features[name] ?? 0), 0) / examples.length,
  );
  const rows = examples.map(({ features }) => [
    ...names.map((name, at) => (features[name] ?? 0) - (means[at] ?? 0)),
    1,
  ]);
  let weights = [...names.map(() => 0), 0];
  let velocity = weights;
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, at) => (at < names.length ? PENALTY * weight : 0));
    for (const [index, { isSo, weight }] of examples.entries()) {
      const row = rows[index] ?? [];
      const sum = row.reduce((all, value, at) => all + value * (weights[at] ?? 0), 0);
      const error = weight * (1 / (1 + Math.exp(-sum)) - (isSo ? 1 : 0));
      for (let at = 0; at < row.length; at++) gradient[at] = (gradient[at] ?? 0) + error * (row[at] ?? 0);
    }
    velocity = velocity.map((value, at) => MOMENTUM * value - (RATE * (gradient[at] ?? 0)) / total);
    weights = weights.map((weight, at) => weight + (velocity[at] ?? 0));
  }
  const bias = means.reduce((sum, mean, at) => sum - mean * (weights[at] ?? 0), weights.at(-1) ?? 0);
  return {
    bias: round(bias),
    threshold,
    weights: Object.fromEntries(names.map((name, at) => [name, round(weights[at] ?? 0)])),
  };
}
