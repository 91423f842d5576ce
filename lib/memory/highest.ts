/** The places of the highest scores, best first and the later of two equals. Minus infinity is never among them. */
export function highest(scores: Float32Array | Float64Array, count: number): number[] {
  const kept: number[] = [];
  const cut = (): void => {
    kept.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || b - a).splice(count);
  };
  let floor = Number.NEGATIVE_INFINITY;
  for (let at = scores.length - 1; at >= 0; at--) {
    if (!((scores[at] ?? 0) > floor) || kept.push(at) < 2 * count) continue;
    cut();
    floor = scores[kept.at(-1) ?? at] ?? 0;
  }
  cut();
  return kept;
}
