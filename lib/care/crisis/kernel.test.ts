import { expect, test } from "vitest";
import { dot } from "../../signals/heads/model.ts";
import { kernelFeatures } from "./kernel.ts";

const turned = (angle) => [Math.cos(angle), ...Array(382).fill(0), Math.sin(angle)];

test.for([0, 0.5, 1, 1.5])(
  "features of vectors %s radians apart multiply to their Gaussian kernel",
  (angle) => {
    const product = dot(kernelFeatures(turned(0)), kernelFeatures(turned(angle)));
    expect(product).toBeCloseTo(Math.exp(2.5 * (Math.cos(angle) - 1)), 1);
  },
);
