// A perceptron with one hidden layer, on the encoder's vector and the cues, for all the heads at once.
import {
  byHead,
  dot,
  HEADS,
  type HeadName,
  type Input,
  sigmoid,
  type Unit,
} from "../../lib/signals/heads/model.ts";
import { addScaled, descend, type Tensor, tensor } from "./adam.ts";
import { seededRandom, shuffle } from "./random.ts";
import type { Example } from "./regression.ts";

/** `answers` are in the order of `HEADS`, with null for a head that learns nothing from the row. */
export type Drill = { input: Input; answers: (Example | null)[] };

export type Perceptron = {
  hidden: Unit[];
  outputs: Record<HeadName, { bias: number; weights: Float32Array }>;
};

const SEED = 1;
const UNITS = 96;
const PASSES = 6;
const BATCH = 128;
const RATE = 0.003;
const INPUTS_KEPT = 0.85;
const UNITS_KEPT = 0.7;
// These bring both kinds of input to about the same size.
const VECTOR_GAIN = 8;
const CUE_GAIN = 2;
// An output's last two weights: its bias, and the offset that is not kept.
const [BIAS, OFFSET] = [UNITS, UNITS + 1];

export function fitPerceptron(drills: Drill[], dimensions: number, cues: number): Perceptron {
  const random = seededRandom(SEED);
  const small = (): number => (random() - 0.5) / 7;
  // A unit's bias is the weight of one more cue, which is always on.
  const units = Array.from({ length: UNITS }, () => ({
    dense: tensor(dimensions, small),
    sparse: tensor(cues + 1, small),
  }));
  const outputs = byHead(() => tensor(UNITS + 2, small));
  for (const { weights } of Object.values(outputs)) weights[BIAS] = -2;
  const centre = new Float32Array(dimensions);
  for (const { input } of drills) addScaled(centre, input.vector, 1 / drills.length);

  const [vector, activity, blame] = [
    new Float32Array(dimensions),
    new Float32Array(UNITS + 2),
    new Float32Array(UNITS),
  ];
  function gatherGradient({ input, answers }: Drill): void {
    for (let at = 0; at < dimensions; at++)
      vector[at] =
        random() < INPUTS_KEPT
          ? (((input.vector[at] ?? 0) - (centre[at] ?? 0)) * VECTOR_GAIN) / INPUTS_KEPT
          : 0;
    const present = [{ place: cues, value: 1 }];
    for (const [at, place] of input.places.entries())
      if (place < cues && random() < INPUTS_KEPT)
        present.push({ place, value: ((input.values[at] ?? 0) * CUE_GAIN) / INPUTS_KEPT });

    activity.fill(0)[BIAS] = 1;
    for (const [at, { dense, sparse }] of units.entries()) {
      if (random() >= UNITS_KEPT) continue;
      let sum = dot(dense.weights, vector);
      for (const { place, value } of present) sum += (sparse.weights[place] ?? 0) * value;
      activity[at] = Math.max(0, sum) / UNITS_KEPT;
    }

    blame.fill(0);
    for (const [at, name] of HEADS.entries()) {
      const [answer, { weights, gradient }] = [answers[at], outputs[name]];
      if (!answer) continue;
      activity[OFFSET] = answer.isOffset ? 1 : 0;
      const error = answer.weight * (sigmoid(dot(weights, activity)) - answer.target);
      addScaled(gradient, activity, error);
      addScaled(blame, weights, error / UNITS_KEPT);
    }
    for (const [at, { dense, sparse }] of units.entries()) {
      if (activity[at] === 0) continue;
      const error = blame[at] ?? 0;
      addScaled(dense.gradient, vector, error);
      for (const { place, value } of present)
        sparse.gradient[place] = (sparse.gradient[place] ?? 0) + error * value;
    }
  }

  const tensors: Tensor[] = [
    ...units.flatMap(({ dense, sparse }) => [dense, sparse]),
    ...Object.values(outputs),
  ];
  const order = [...drills];
  const steps = PASSES * Math.ceil(order.length / BATCH);
  for (let step = 1; step <= steps; ) {
    shuffle(order, random);
    for (let start = 0; start < order.length; start += BATCH, step++) {
      for (const drill of order.slice(start, start + BATCH)) gatherGradient(drill);
      for (const one of tensors) descend(one, RATE * (1 - step / steps), step);
    }
  }

  return {
    hidden: units.map(({ dense, sparse }) => ({
      bias: (sparse.weights[cues] ?? 0) - VECTOR_GAIN * dot(dense.weights, centre),
      vector: dense.weights.map((weight) => weight * VECTOR_GAIN),
      features: sparse.weights.slice(0, cues).map((weight) => weight * CUE_GAIN),
    })),
    outputs: byHead((name) => ({
      bias: outputs[name].weights[BIAS] ?? 0,
      weights: outputs[name].weights.slice(0, UNITS),
    })),
  };
}
