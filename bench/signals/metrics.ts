export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The chance that a positive outscores a negative, ties counting half. */
export function auc(outcomes: { score: number; isSo: boolean }[]): number {
  let [negatives, wins] = [0, 0];
  for (const [, tied] of [...Map.groupBy(outcomes, ({ score }) => score)].sort(([a], [b]) => a - b)) {
    const positives = tied.filter(({ isSo }) => isSo).length;
    wins += positives * (negatives + (tied.length - positives) / 2);
    negatives += tied.length - positives;
  }
  return wins / (negatives * (outcomes.length - negatives));
}

export function pearson(xs: number[], ys: number[]): number {
  const covariance = (as: number[], bs: number[]): number => {
    const [meanA, meanB] = [mean(as), mean(bs)];
    return mean(as.map((a, at) => (a - meanA) * ((bs[at] ?? 0) - meanB)));
  };
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}
