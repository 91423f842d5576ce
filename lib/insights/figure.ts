import type { Figure } from "./report.ts";

export const HIDDEN: Figure = { state: "hidden", value: null };
export const NONE: Figure = { state: "none", value: null };

export const plain = (value: number | null): Figure => (value === null ? NONE : { state: "plain", value });

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const rounded = (value: number | null, digits: number): number | null =>
  value === null ? null : Number(value.toFixed(digits));

export const share = (part: number, whole: number): number | null =>
  whole > 0 ? rounded(part / whole, 4) : null;

/** Hidden ones come last. */
export const largestFirst = (a: Figure, b: Figure): number => (b.value ?? -1) - (a.value ?? -1);

/** Between the two nearest values, as SQL's `percentile_cont`. */
export function quantile(values: number[], fraction: number): number | null {
  const sorted = Float64Array.from(values).sort();
  const place = (sorted.length - 1) * fraction;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below === undefined || above === undefined ? null : below + (above - below) * (place % 1);
}
