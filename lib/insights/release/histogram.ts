import { sum } from "../figure.ts";
import type { Amounts } from "./clamp.ts";

// Each bucket runs from its edge to the next. The last also takes all that is beyond it.

/** People come back at about the same hour, so the edges avoid whole days where they can. */
export const DAY_EDGES = [0, 0.25, 1.5, 3.5, 6.5, 12.5, 24.5, 48, 96];
export const MS_EDGES = [0, 125, 250, 500, 1000, 2000, 4000, 8000, 16_000, 32_000, 64_000, 128_000];

export const bucketsOf = (edges: number[]): number[] => edges.slice(1).map((_, index) => index);

export function bucketOf(edges: number[], value: number): number {
  let bucket = 0;
  while (bucket < edges.length - 2 && value >= (edges[bucket + 1] ?? Infinity)) bucket++;
  return bucket;
}

export function histogram(edges: number[], values: number[]): Amounts {
  const counts = bucketsOf(edges).fill(0);
  for (const value of values) {
    const bucket = bucketOf(edges, value);
    counts[bucket] = (counts[bucket] ?? 0) + 1;
  }
  return [...counts.entries()];
}

/** A bucket within two deviations of nothing is taken for empty, or the empty ones would drag a high quantile up. */
export function noisedQuantile(
  edges: number[],
  counts: number[],
  deviation: number,
  fraction: number,
): number | null {
  const kept = counts.map((count) => (count > 2 * deviation ? count : 0));
  let left = fraction * sum(kept);
  for (const [bucket, count] of kept.entries()) {
    const [from = 0, to = 0] = edges.slice(bucket);
    if (count > 0 && left <= count) return from + ((to - from) * left) / count;
    left -= count;
  }
  return null;
}
