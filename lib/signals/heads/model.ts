import { type Features, valuesOf } from "./features.ts";

export const EMOTIONS = ["anger", "disgust", "fear", "joy", "sadness", "surprise"] as const;
export const STANCES = ["disclosure", "vulnerability", "support", "trust", "disrespect", "pressure"] as const;
export const HEADS = [...EMOTIONS, ...STANCES, "crisis"] as const;

export type HeadName = (typeof HEADS)[number];

/** A logistic regression. `vector` weighs the encoder's dimensions, and `features` the vocabulary's entries. */
export type Head<Weights = Float32Array> = { bias: number; vector: Weights; features: Weights };

export type HeadSet<Weights = Float32Array> = Record<HeadName, Head<Weights>>;

export type Model = { vocabulary: ReadonlyMap<string, number>; byMeaning: HeadSet; byWords: HeadSet };

/** A passage as the heads see it: its vector, if any, and its features' places in the vocabulary and values. */
export type Input = { vector: ArrayLike<number>; places: number[]; values: number[] };

export function byHead<T>(make: (name: HeadName) => T): Record<HeadName, T> {
  return Object.fromEntries(HEADS.map((name) => [name, make(name)])) as Record<HeadName, T>;
}

export function inputOf(
  vocabulary: Model["vocabulary"],
  features: Features,
  vector: ArrayLike<number>,
): Input {
  const input: Input = { vector, places: [], values: [] };
  for (const [name, value] of valuesOf(features)) {
    const place = vocabulary.get(name);
    if (place === undefined) continue;
    input.places.push(place);
    input.values.push(value);
  }
  return input;
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function logitOf(head: Head, { vector, places, values }: Input): number {
  let sum = head.bias;
  for (let at = 0; at < head.vector.length; at++) sum += (head.vector[at] ?? 0) * (vector[at] ?? 0);
  for (let at = 0; at < places.length; at++) sum += (head.features[places[at] ?? 0] ?? 0) * (values[at] ?? 0);
  return sum;
}
