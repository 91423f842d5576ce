import { hash } from "node:crypto";

/** A number from 0 up to 1 that depends on the keys alone. Neighbouring keys give unrelated numbers. */
export function draw(...keys: (string | number)[]): number {
  return hash("sha256", keys.join(":"), "buffer").readUInt32BE() / 2 ** 32;
}
