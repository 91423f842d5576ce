import { type Features, valuesOf } from "./features.ts";

export const EMOTIONS = ["anger", "disgust", "fear", "joy", "sadness", "surprise"] as const;
export const STANCES = ["disclosure", "vulnerability", "support", "trust", "disrespect", "pressure"] as const;
/** The two kinds of disclosure, and the two of support. */
export const KINDS = ["feelings", "circumstances", "comfort", "advice"] as const;
export const HEADS = [...EMOTIONS, ...STANCES, "crisis", ...KINDS] as const;

export type HeadName = (typeof HEADS)[number];

/** A weighted sum. `vector` weighs the encoder's dimensions, and `features` the vocabulary's first entries. */
export type Unit<Weights = Float32Array> = { bias: number; vector: Weights; features: Weights };

/** A logistic regression that also weighs the hidden units. */
export type Head<Weights = Float32Array> = Unit<Weights> & { hidden: Weights };

/** The heads share one hidden layer, which sees what a sum cannot: that an insult is aimed at "you". */
export type Network<Weights = Float32Array> = {
  hidden: Unit<Weights>[];
  heads: Record<HeadName, Head<Weights>>;
};

/** The vocabulary lists the cues first. */
export type Model = { vocabulary: ReadonlyMap<string, number>; byMeaning: Network; byWords: Network };

/** A passage as the heads see it: its vector, if any, and its features' places in the vocabulary and values. */
export type Input = { vector: Float32Array; places: number[]; values: number[] };

export function byHead<T>(make: (name: HeadName) => T): Record<HeadName, T> {
  return Object.fromEntries(HEADS.map((name) => [name, make(name)])) as Record<HeadName, T>;
}

export function inputOf(vocabulary: Model["vocabulary"], features: Features, vector: number[]): Input {
  const input: Input = { vector: new Float32Array(vector), places: [], values: [] };
  for (const [name, value] of valuesOf(features)) {
    const place = vocabulary.get(name);
    if (place === undefined) continue;
    input.places.push(place);
    input.values.push(value);
  }
  return input;
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function dot(weights: Float32Array, values: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += (weights[at] ?? 0) * (values[at] ?? 0);
  return sum;
}

export function sumOf(unit: Unit, { vector, places, values }: Input): number {
  let sum = unit.bias + dot(unit.vector, vector);
  for (let at = 0; at < places.length; at++) sum += (unit.features[places[at] ?? 0] ?? 0) * (values[at] ?? 0);
  return sum;
}

export function logitsOf({ hidden, heads }: Network, input: Input): Record<HeadName, number> {
  const activity = new Float32Array(hidden.map((unit) => Math.max(0, sumOf(unit, input))));
  return byHead((name) => sumOf(heads[name], input) + dot(heads[name].hidden, activity));
}
