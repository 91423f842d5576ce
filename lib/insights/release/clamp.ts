/** What one user adds to a measure: whole numbers, by cell. */
export type Amounts = [cell: string | number, amount: number][];

/**
 * Scales amounts down until they add up to at most `limit`. `lot`, from 0 to below 1, decides where the rounding
 * falls, so that no cell is favoured: of five amounts of 1 under a limit of 2, any two may be kept.
 */
export function clamp(amounts: Amounts, limit: number, lot: number): Amounts {
  const total = amounts.reduce((sum, [, amount]) => sum + amount, 0);
  if (total <= limit) return amounts;
  const offset = Math.floor(lot * total);
  let [seen, given] = [0, 0];
  return amounts.map(([cell, amount]) => {
    seen += amount;
    const kept = Math.floor((seen * limit + offset) / total) - given;
    given += kept;
    return [cell, kept];
  });
}
