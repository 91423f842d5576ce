import { createCipheriv } from "node:crypto";
import { derive, type Key } from "./cipher.ts";

// Each round mixes pairs, so 2^16 dimensions could all reach each other.
const ROUNDS = 16;

// A turn asks for the same one several times.
const turned = new WeakMap<readonly number[], { secret: Buffer; values: number[] }>();

function turn(secret: Buffer, vector: readonly number[]): number[] {
  const size = vector.length;
  const stream = createCipheriv("aes-256-ctr", derive(secret, "vector rotation"), Buffer.alloc(16));
  const bytes = stream.update(Buffer.alloc(ROUNDS * size * 6));
  const noise = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let used = 0;
  const random = (): number => noise.getUint32(4 * used++, true) / 2 ** 32;

  const values = Float64Array.from(vector);
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = size - 1; i > 0; i--) {
      const j = Math.floor(random() * (i + 1));
      const moved = values[i] ?? 0;
      values[i] = values[j] ?? 0;
      values[j] = moved;
    }
    for (let i = 0; i + 1 < size; i += 2) {
      const angle = random() * 2 * Math.PI;
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      const x = values[i] ?? 0;
      const y = values[i + 1] ?? 0;
      values[i] = x * cos - y * sin;
      values[i + 1] = x * sin + y * cos;
    }
  }
  return Array.from(values);
}

/**
 * Turns a vector by a secret rotation. Text can be guessed back from an embedding; after this it takes
 * the key, while distances within one conversation stay as they were. It hinders, and is not encryption.
 * The result is shared with later calls, so neither it nor `vector` may be changed.
 */
export function rotate({ secret }: Key, vector: readonly number[]): number[] {
  const known = turned.get(vector);
  if (known?.secret.equals(secret)) return known.values;
  const values = turn(secret, vector);
  turned.set(vector, { secret, values });
  return values;
}
