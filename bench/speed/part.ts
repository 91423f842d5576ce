/** The values of the command line's `--name value` pairs. */
export type Flags = Record<string, string | undefined>;

/** `met` goes with a `target`. A row with neither is there to explain the others. */
export type Row = { what: string; measured: string; target?: string; met?: boolean };

/** What each file that `bench/speed.ts` runs exports. `FLAGS` says what each of its flags is for. */
export type Part = { FLAGS?: Record<string, string>; measure(flags: Flags): Promise<Row[]> };

/** Thrown by a part that lacks its data or its server. The message says how to give it. */
export class Skipped extends Error {}

export function countFlag(flags: Flags, name: string, usual: number): number {
  const count = Number(flags[name] ?? usual);
  if (!Number.isSafeInteger(count) || count < 1)
    throw new Error(`--${name} takes a whole number above zero, and not "${flags[name]}".`);
  return count;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const inMs = (ms: number): string => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
