export type Demand = { tokens: number; weight: number };

/** Shares `room` by weight. What a modest demand leaves goes to the others, so only the longest are cut. */
export function shareOut<Name extends string>(
  demands: Record<Name, Demand>,
  room: number,
): Record<Name, number> {
  const waiting = (Object.entries(demands) as [Name, Demand][]).sort(
    ([, a], [, b]) => a.tokens / a.weight - b.tokens / b.weight,
  );
  let weights = waiting.reduce((sum, [, { weight }]) => sum + weight, 0);
  let left = room;
  const shares = waiting.map(([name, { tokens, weight }]) => {
    const share = Math.min(tokens, Math.floor((left * weight) / weights));
    left -= share;
    weights -= weight;
    return [name, share];
  });
  return Object.fromEntries(shares);
}
