import { createHmac } from "node:crypto";

/** Noise of scale `limit / epsilon` hides a change of `limit`. `epsilon` is in whole hundredths. */
export type Strength = { limit: number; epsilon: number };

/** A whole number from 0 to below the bound. */
type Draw = (bound: number) => number;

const DRAW_BYTES = 6;
const DRAW_RANGE = 2 ** (8 * DRAW_BYTES);

/** HMAC in counter mode, with rejection so that no value is favoured. */
function drawsFor(secret: Buffer, label: string): Draw {
  let counter = 0;
  return (bound) => {
    for (;;) {
      const block = createHmac("sha256", secret).update(`${counter++} ${label}`).digest();
      const value = block.readUIntBE(0, DRAW_BYTES);
      if (value < DRAW_RANGE - (DRAW_RANGE % bound)) return value % bound;
    }
  };
}

/** True with probability exp(-numerator / denominator), for a fraction of at most 1. */
function survives(draw: Draw, numerator: number, denominator: number): boolean {
  let trials = 1;
  while (draw(denominator * trials) < numerator) trials++;
  return trials % 2 === 1;
}

/**
 * Discrete Laplace noise, the same for the same secret and label. It is sampled in whole numbers, by the method of
 * Canonne, Kamath and Steinke, since rounded logarithms leave gaps in the distribution that can give a count away.
 */
export function noiseFor(secret: Buffer, label: string, { limit, epsilon }: Strength): number {
  const draw = drawsFor(secret, label);
  const [numerator, denominator] = [100 * limit, Math.round(100 * epsilon)];
  for (;;) {
    const remainder = draw(numerator);
    if (!survives(draw, remainder, numerator)) continue;
    let wholes = 0;
    while (survives(draw, 1, 1)) wholes++;
    const size = Math.floor((remainder + numerator * wholes) / denominator);
    if (draw(2) === 0) return size;
    // Zero would otherwise be drawn under both signs.
    if (size > 0) return -size;
  }
}

const decayOf = ({ limit, epsilon }: Strength): number => Math.exp(-epsilon / limit);

export function deviationOf(strength: Strength): number {
  const decay = decayOf(strength);
  return Math.sqrt(2 * decay) / (1 - decay);
}

/** The least margin that the noise of so many cells, added up, reaches with at most that chance. */
export function marginFor(strength: Strength, cells: number, chance: number): number {
  const decay = decayOf(strength);
  const reach = Math.ceil(40 * deviationOf(strength) * Math.sqrt(cells));
  const chances = new Float64Array(2 * reach + 1);
  chances[reach] = 1;
  // The noise is one geometric draw less another, so each cell smears the chances upwards and then downwards.
  for (let pass = 0; pass < 2 * cells; pass++) {
    let carried = 0;
    chances.forEach((own, index) => {
      carried = decay * carried + (1 - decay) * own;
      chances[index] = carried;
    });
    chances.reverse();
  }
  let tail = 0;
  const tooLikely = chances.findLastIndex((own) => {
    tail += own;
    return tail > chance;
  });
  return tooLikely + 1 - reach;
}
