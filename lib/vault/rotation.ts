import { createCipheriv } from "node:crypto";
import { derive, type Key } from "./cipher.ts";

// Each round mixes pairs, so 2^16 dimensions could all reach each other.
const ROUNDS = 16;

/**
 * Turns a vector by a secret rotation. Text can be guessed back from an embedding; after this it takes
 * the key, while distances within one conversation stay as they were. It hinders, and is not encryption.
 */
export function rotate(key: Key, vector: readonly number[]): number[] {
  const size = vector.length;
  const stream = createCipheriv("aes-256-ctr", derive(key.secret, "vector rotation"), Buffer.alloc(16));
  const noise = stream.update(Buffer.alloc(ROUNDS * size * 8));
  let used = 0;
  const random = (): number => noise.readUInt32LE(4 * used++) / 2 ** 32;

  const values = [...vector];
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = size - 1; i > 0; i--) {
      const j = Math.floor(random() * (i + 1));
      [values[i], values[j]] = [values[j] ?? 0, values[i] ?? 0];
    }
    for (let i = 0; i + 1 < size; i += 2) {
      const angle = random() * 2 * Math.PI;
      const [x, y, cos, sin] = [values[i] ?? 0, values[i + 1] ?? 0, Math.cos(angle), Math.sin(angle)];
      values[i] = x * cos - y * sin;
      values[i + 1] = x * sin + y * cos;
    }
  }
  return values;
}
