import { byHead, type Model, type Network, type Unit } from "./model.ts";

/** A byte a weight, in base64. A byte holds a square root, so that the many small weights keep their detail. */
export type Packed = { largest: number; bytes: string };

export type PackedModel = { vocabulary: string; byMeaning: Network<Packed>; byWords: Network<Packed> };

const SEPARATOR = "|";
const STEPS = 127;

export function pack(weights: Float32Array): Packed {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  const steps = Int8Array.from(weights, (weight) =>
    Math.round(Math.sign(weight) * STEPS * Math.sqrt(Math.abs(weight) / largest)),
  );
  return { largest: Number(largest.toFixed(4)), bytes: Buffer.from(steps.buffer).toString("base64") };
}

export function unpack({ largest, bytes }: Packed): Float32Array {
  const steps = new Int8Array(Buffer.from(bytes, "base64"));
  return new Float32Array(steps).map((step) => (largest * step * Math.abs(step)) / STEPS ** 2);
}

export function convertUnit<From, To>(
  { bias, vector, features }: Unit<From>,
  change: (weights: From) => To,
): Unit<To> {
  return { bias: Number(bias.toFixed(4)), vector: change(vector), features: change(features) };
}

function convert<From, To>({ hidden, heads }: Network<From>, change: (weights: From) => To): Network<To> {
  return {
    hidden: hidden.map((unit) => convertUnit(unit, change)),
    heads: byHead((name) => ({ ...convertUnit(heads[name], change), hidden: change(heads[name].hidden) })),
  };
}

export function packModel({ vocabulary, byMeaning, byWords }: Model): PackedModel {
  return {
    vocabulary: [...vocabulary.keys()].join(SEPARATOR),
    byMeaning: convert(byMeaning, pack),
    byWords: convert(byWords, pack),
  };
}

export function unpackModel({ vocabulary, byMeaning, byWords }: PackedModel): Model {
  return {
    vocabulary: new Map(vocabulary.split(SEPARATOR).map((name, place) => [name, place])),
    byMeaning: convert(byMeaning, unpack),
    byWords: convert(byWords, unpack),
  };
}
