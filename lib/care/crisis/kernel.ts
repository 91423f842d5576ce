// Random Fourier features (Rahimi and Recht), with Hadamard transforms for the random matrix (Yu and others).
// A sum over them acts as a Gaussian kernel on the encoder's vectors, with no training case to ship. In
// cross-validation that caught about five more crises in a hundred than a sum over the vector itself.

const WIDTH = 512;
const BLOCKS = 8;
const ROUNDS = 3;
/** The kernel is exp(SHARPNESS * (cosine - 1)). */
const SHARPNESS = 2.5;

export const KERNEL_FEATURES = 2 * BLOCKS * WIDTH;

let state = 1;
/** Fixed, since the weights were fitted to them. */
const SIGNS = Int8Array.from({ length: BLOCKS * ROUNDS * WIDTH }, () => {
  state = (Math.imul(state, 1664525) + 1013904223) | 0;
  return state < 0 ? -1 : 1;
});

function mix(values: Float32Array, round: number): void {
  for (let at = 0; at < WIDTH; at++) values[at] = (values[at] ?? 0) * (SIGNS[round * WIDTH + at] ?? 0);
  for (let span = 1; span < WIDTH; span *= 2)
    for (let start = 0; start < WIDTH; start += 2 * span)
      for (let at = start; at < start + span; at++) {
        const left = values[at] ?? 0;
        const right = values[at + span] ?? 0;
        values[at] = left + right;
        values[at + span] = left - right;
      }
}

/** Of length 1, as `vector` must be. */
export function kernelFeatures(vector: number[]): Float32Array {
  const features = new Float32Array(KERNEL_FEATURES);
  const frequency = Math.sqrt(SHARPNESS * WIDTH ** (1 - ROUNDS));
  const size = Math.sqrt(2 / KERNEL_FEATURES);
  for (let block = 0; block < BLOCKS; block++) {
    const values = new Float32Array(WIDTH);
    values.set(vector);
    for (let round = 0; round < ROUNDS; round++) mix(values, block * ROUNDS + round);
    for (let at = 0; at < WIDTH; at++) {
      const angle = (values[at] ?? 0) * frequency;
      features[2 * (block * WIDTH + at)] = size * Math.cos(angle);
      features[2 * (block * WIDTH + at) + 1] = size * Math.sin(angle);
    }
  }
  return features;
}
