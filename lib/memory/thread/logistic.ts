export type Features = Record<string, number>;

/** `weights` are by feature name. A chance of `threshold` or more is a yes. */
export type Logistic = { bias: number; threshold: number; weights: Record<string, number> };

export type Models = { shiftByWords: Logistic; shiftByMeaning: Logistic; leaning: Logistic };

export function chance(model: Logistic, features: Features): number {
  let sum = model.bias;
  for (const name in features) sum += (model.weights[name] ?? 0) * (features[name] ?? 0);
  return 1 / (1 + Math.exp(-sum));
}

export const flag = (isSo: boolean): number => (isSo ? 1 : 0);
