import { expect, test } from "vitest";
import { deviationOf, marginFor, noiseFor } from "./noise.ts";

const SECRET = Buffer.alloc(32, 7);

const draws = (strength, length, secret = SECRET) =>
  Array.from({ length }, (_, index) => noiseFor(secret, `cell ${index}`, strength));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test.for([
  { limit: 1, epsilon: 1.5 },
  { limit: 3, epsilon: 2 },
])("noise for a limit of $limit at epsilon $epsilon is discrete Laplace", (strength) => {
  const noise = draws(strength, 6000);
  const decay = Math.exp(-strength.epsilon / strength.limit);
  for (let value = -4; value <= 4; value++) {
    const chance = ((1 - decay) / (1 + decay)) * decay ** Math.abs(value);
    const seen = mean(noise.map((each) => Number(each === value)));
    expect(Math.abs(seen - chance)).toBeLessThan(4 * Math.sqrt(chance / noise.length));
  }
});

test("noise for a large limit is whole, centred, and as wide as the budget says", () => {
  const strength = { limit: 100_000, epsilon: 0.5 };
  const noise = draws(strength, 3000);
  expect(noise.every(Number.isInteger)).toBe(true);
  expect(Math.abs(mean(noise)) / deviationOf(strength)).toBeLessThan(0.06);
  expect(Math.sqrt(mean(noise.map((each) => each ** 2))) / deviationOf(strength)).toBeCloseTo(1, 1);
});

test("noise is fixed by the secret and the label", () => {
  const strength = { limit: 10, epsilon: 0.5 };
  expect(draws(strength, 20)).toEqual(draws(strength, 20));
  expect(draws(strength, 20)).not.toEqual(draws(strength, 20, Buffer.alloc(32, 8)));
});

test.for([1, 2, 8])("the margin for %i cells is the least that keeps within its chance", (cells) => {
  const decay = Math.exp(-0.5);
  let chances = new Map([[0, 1]]);
  for (let cell = 0; cell < cells; cell++) {
    const next = new Map();
    for (const [sum, chance] of chances)
      for (let noise = -50; noise <= 50; noise++)
        next.set(
          sum + noise,
          (next.get(sum + noise) ?? 0) + (chance * (1 - decay) * decay ** Math.abs(noise)) / (1 + decay),
        );
    chances = next;
  }
  const from = (least) => [...chances].reduce((tail, [sum, chance]) => tail + (sum >= least ? chance : 0), 0);

  const margin = marginFor({ limit: 1, epsilon: 0.5 }, cells, 0.001);
  expect(from(margin)).toBeLessThanOrEqual(0.001);
  expect(from(margin - 1)).toBeGreaterThan(0.001);
});
