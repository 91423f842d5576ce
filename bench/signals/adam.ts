/** Weights, the gradient gathered since the last step, and the running means of it and of its square. */
export type Tensor = Record<"weights" | "gradient" | "momentum" | "energy", Float32Array>;

const MOMENTUM = 0.9;
const MEMORY = 0.99;
const DECAY = 0.05;

export function tensor(length: number, initial: () => number): Tensor {
  const zeros = (): Float32Array => new Float32Array(length);
  return { weights: zeros().map(initial), gradient: zeros(), momentum: zeros(), energy: zeros() };
}

export function addScaled(sums: Float32Array, values: Float32Array, scale: number): void {
  for (let at = 0; at < sums.length; at++) sums[at] = (sums[at] ?? 0) + scale * (values[at] ?? 0);
}

/** Step number `step`, from 1, of Adam with weight decay. It clears the gradient. */
export function descend({ weights, gradient, momentum, energy }: Tensor, rate: number, step: number): void {
  const warmth = 1 - MEMORY ** step;
  for (let at = 0; at < weights.length; at++) {
    const slope = gradient[at] ?? 0;
    const mean = MOMENTUM * (momentum[at] ?? 0) + (1 - MOMENTUM) * slope;
    const square = MEMORY * (energy[at] ?? 0) + (1 - MEMORY) * slope * slope;
    momentum[at] = mean;
    energy[at] = square;
    weights[at] =
      (weights[at] ?? 0) * (1 - rate * DECAY) - (rate * mean) / (Math.sqrt(square / warmth) + 1e-6);
  }
  gradient.fill(0);
}
