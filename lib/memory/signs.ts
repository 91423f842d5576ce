import { highest } from "./highest.ts";

// What a unit vector's signs keep of its cosine with another, on average, once both are turned at random.
const SHARE_KEPT = Math.sqrt(2 / Math.PI);

/** For each byte of signs and each of its 256 values: the query's dimensions, added or taken away as it says. */
function sumsFor(query: readonly number[], bytes: number): Float32Array {
  const sums = new Float32Array(256 * bytes);
  for (let byte = 0; byte < bytes; byte++) {
    const start = 256 * byte;
    for (let bit = 0; bit < 8; bit++) sums[start] = (sums[start] ?? 0) - (query[8 * byte + bit] ?? 0);
    // The first dimension is the highest bit.
    for (let bit = 7, known = 1; bit >= 0; bit--, known *= 2) {
      const step = 2 * (query[8 * byte + bit] ?? 0);
      for (let at = start; at < start + known; at++) sums[at + known] = (sums[at] ?? 0) + step;
    }
  }
  return sums;
}

/**
 * Vectors of one size, at a bit a dimension, each under the number of its owner. Stored vectors are turned at
 * random, so every bit tells as much as another, and 384 of them give a cosine to within about 0.04.
 */
export class Signs {
  readonly owners: number[] = [];
  readonly #bytes: number;
  #bits = new Uint8Array();

  constructor(bytes: number) {
    this.#bytes = bytes;
  }

  get byteLength(): number {
    return this.#bits.length;
  }

  add(owner: number, bits: Uint8Array): void {
    const start = this.owners.length * this.#bytes;
    if (start === this.#bits.length) {
      const larger = new Uint8Array(Math.ceil(1.5 * this.owners.length + 16) * this.#bytes);
      larger.set(this.#bits);
      this.#bits = larger;
    }
    this.#bits.set(bits, start);
    this.owners.push(owner);
  }

  /** The owners, among those below `limit`, of the `count` vectors that seem nearest, and all vectors' mean cosine. */
  estimate(query: readonly number[], count: number, limit: number): { owners: number[]; mean: number } {
    const { owners } = this;
    const [bits, bytes] = [this.#bits, this.#bytes];
    const sums = sumsFor(query, bytes);
    const scores = new Float32Array(owners.length);
    let total = 0;
    for (let row = 0, at = 0; row < owners.length; row++) {
      let score = 0;
      for (let start = 0; start < sums.length; start += 256)
        score += sums[start + (bits[at++] as number)] as number;
      total += score;
      scores[row] = (owners[row] ?? 0) < limit ? score : Number.NEGATIVE_INFINITY;
    }
    return {
      owners: highest(scores, count).map((row) => owners[row] ?? 0),
      mean: total / owners.length / (SHARE_KEPT * Math.sqrt(query.length)),
    };
  }
}
