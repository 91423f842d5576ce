import { createCipheriv, hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { SECOND } from "../config/clock.ts";
import { derive, type Key } from "./cipher.ts";

// Each round mixes pairs, so 2^16 dimensions could all reach each other.
const ROUNDS = 16;

/** For all rounds, one after another: whom each dimension swaps with, and the cosine and sine of each pair's turn. */
type Rotation = { swaps: Uint32Array; turns: Float64Array };

// Next bundles its own copies of this module.
const shared = globalThis as { pertoRotations?: LRUCache<string, Rotation> };
// Working one out takes far longer than using it. It stands for its key, so it is kept only for a turn or so.
shared.pertoRotations ??= new LRUCache<string, Rotation>({
  maxSize: 16_000_000,
  sizeCalculation: ({ swaps, turns }) => 1 + swaps.byteLength + turns.byteLength,
  ttl: 30 * SECOND,
  ttlAutopurge: true,
});
const rotations = shared.pertoRotations;

function drawRotation(secret: Buffer, size: number): Rotation {
  const stream = createCipheriv("aes-256-ctr", derive(secret, "vector rotation"), Buffer.alloc(16));
  const bytes = stream.update(Buffer.alloc(ROUNDS * size * 6));
  const noise = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let used = 0;
  const random = (): number => noise.getUint32(4 * used++, true) / 2 ** 32;

  const [swaps, turns] = [new Uint32Array(ROUNDS * size), new Float64Array(ROUNDS * size)];
  for (let start = 0; start < swaps.length; start += size) {
    for (let i = size - 1; i > 0; i--) swaps[start + i] = Math.floor(random() * (i + 1));
    for (let i = 0; i + 1 < size; i += 2) {
      const angle = random() * 2 * Math.PI;
      turns[start + i] = Math.cos(angle);
      turns[start + i + 1] = Math.sin(angle);
    }
  }
  return { swaps, turns };
}

/** Called ahead of `rotate`, it takes most of the work off that. */
export function rotationOf({ secret }: Key, size: number): Rotation {
  const name = `${hash("sha256", secret)} ${size}`;
  const known = rotations.get(name);
  if (known) return known;
  const rotation = drawRotation(secret, size);
  rotations.set(name, rotation);
  return rotation;
}

/**
 * Turns a vector by a secret rotation. Text can be guessed back from an embedding; after this it takes
 * the key, while distances within one conversation stay as they were. It hinders, and is not encryption.
 */
export function rotate(key: Key, vector: readonly number[]): number[] {
  const size = vector.length;
  const { swaps, turns } = rotationOf(key, size);
  const values = new Float64Array(vector);
  for (let start = 0; start < swaps.length; start += size) {
    for (let i = size - 1; i > 0; i--) {
      const j = swaps[start + i] ?? 0;
      const moved = values[i] ?? 0;
      values[i] = values[j] ?? 0;
      values[j] = moved;
    }
    for (let i = 0; i + 1 < size; i += 2) {
      const cos = turns[start + i] ?? 0;
      const sin = turns[start + i + 1] ?? 0;
      const x = values[i] ?? 0;
      const y = values[i + 1] ?? 0;
      values[i] = x * cos - y * sin;
      values[i + 1] = x * sin + y * cos;
    }
  }
  return vector.map((_, at) => values[at] ?? 0);
}
