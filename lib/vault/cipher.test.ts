import { randomUUID } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seal, sealerOf, unseal } from "./cipher.ts";
import { rotate } from "./rotation.ts";

const key = { id: randomUUID(), secret: Buffer.alloc(32, 1) };
const otherKey = { id: randomUUID(), secret: Buffer.alloc(32, 2) };
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

test("any text comes back as it went in, and never seals the same way twice", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(unseal(key, "row", seal(key, "row", text)).toString()).toBe(text);
      expect(seal(key, "row", text)).not.toEqual(seal(key, "row", text));
    }),
    { seed: 1 },
  );
});

test("a value names its key, and opens with no other key and in no other row", () => {
  const sealed = seal(key, "row", "a secret");
  expect(sealerOf(sealed)).toBe(key.id.replaceAll("-", ""));
  expect(() => unseal(otherKey, "row", sealed)).toThrow(/authenticate/);
  expect(() => unseal(key, "another row", sealed)).toThrow(/authenticate/);
});

test("a change to any byte is noticed", () => {
  const sealed = seal(key, "row", "a secret");
  for (const position of sealed.keys()) {
    expect(() => unseal(key, "row", sealed.with(position, sealed[position] ^ 1))).toThrow(/authenticate/);
  }
});

test("rotation keeps the distances between vectors of any size", async () => {
  const pairs = fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 })), {
    size: "large",
  });
  await fc.assert(
    fc.property(pairs, (values) => {
      const [a, b] = [values.map(([x]) => x), values.map(([, y]) => y)];
      expect(dot(rotate(key, a), rotate(key, b))).toBeCloseTo(dot(a, b), 6);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("rotation spreads a value over all dimensions, differently for each key", () => {
  const axis = Array.from({ length: 384 }, (_, index) => Number(index === 0));
  expect(Math.max(...rotate(key, axis).map(Math.abs))).toBeLessThan(0.5);
  expect(Math.abs(dot(rotate(key, axis), rotate(otherKey, axis)))).toBeLessThan(0.25);
});

test("a key's rotation never changes, since stored vectors were turned by it", () => {
  const turned = () => rotate(key, [1, 2, 3, 4, 5]).map((value) => Number(value.toFixed(4)));
  const first = turned();
  expect(first).toEqual([1.4041, -1.6321, 2.1758, 2.533, -6.2622]);
  rotate(key, [1, 2, 3]);
  expect(turned()).toEqual(first);
});
