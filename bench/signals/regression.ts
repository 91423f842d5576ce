import { type Input, sigmoid, sumOf, type Unit } from "../../lib/signals/heads/model.ts";
import { seededRandom, shuffle } from "./random.ts";

/** `target` is from 0 to 1. The examples that are offset share a bias that the fitted unit does not keep. */
export type Example = { input: Input; target: number; weight: number; isOffset: boolean };

/** How freely each weight may grow: the variance of its prior. */
export type Freedom = { dimensions: number; vector: number; features: Float32Array };

const SEED = 1;
const PASSES = 10;
const BIAS_FREEDOM = 1;
const BISECTIONS = 14;

/** The pull at which an example is in balance: its weight times the error that is left once it has pulled. */
function balance({ target, weight }: Example, logitWithout: number, reach: number): number {
  let [low, high] = [weight * (target - 1), weight * target];
  for (let step = 0; step < BISECTIONS; step++) {
    const pull = (low + high) / 2;
    if (pull > weight * (target - sigmoid(logitWithout + pull * reach))) high = pull;
    else low = pull;
  }
  return (low + high) / 2;
}

/**
 * Logistic regression with an L2 penalty, by dual coordinate ascent. It needs a dozen passes over tens of
 * thousands of sparse rows where gradient descent needs hundreds.
 */
export function fitRegression(examples: Example[], freedom: Freedom, passes = PASSES): Unit {
  const vector = new Float32Array(freedom.dimensions);
  const features = new Float32Array(freedom.features.length);
  const head: Unit = { bias: 0, vector, features };
  const random = seededRandom(SEED);
  let offset = 0;
  const states = examples.map((example) => {
    const { places, values } = example.input;
    // The encoder's vectors are of length 1.
    const dense = (vector.length > 0 ? freedom.vector : 0) + BIAS_FREEDOM * (example.isOffset ? 2 : 1);
    const sparse = places.reduce(
      (sum, place, at) => sum + (freedom.features[place] ?? 0) * (values[at] ?? 0) ** 2,
      0,
    );
    return { example, reach: dense + sparse, pull: 0 };
  });
  for (let pass = 0; pass < passes; pass++) {
    shuffle(states, random);
    for (const state of states) {
      const { example, reach, pull } = state;
      const { input, isOffset } = example;
      state.pull = balance(example, sumOf(head, input) + (isOffset ? offset : 0) - pull * reach, reach);
      const change = state.pull - pull;
      head.bias += change * BIAS_FREEDOM;
      if (isOffset) offset += change * BIAS_FREEDOM;
      const step = change * freedom.vector;
      for (let at = 0; at < vector.length; at++)
        vector[at] = (vector[at] ?? 0) + step * (input.vector[at] ?? 0);
      for (let at = 0; at < input.places.length; at++) {
        const place = input.places[at] ?? 0;
        features[place] =
          (features[place] ?? 0) + change * (freedom.features[place] ?? 0) * (input.values[at] ?? 0);
      }
    }
  }
  return head;
}
