import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packJson, unpackJson } from "./packed-json.ts";

test("any value comes back as it was, and never takes more room than its JSON", async () => {
  await fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), fc.integer({ min: 1, max: 500 }), (value, times) => {
      for (const json of [value, Array(times).fill(value)].map((each) => JSON.stringify(each))) {
        const packed = packJson(JSON.parse(json));
        expect(JSON.stringify(unpackJson(packed))).toBe(json);
        expect(packed.length).toBeLessThanOrEqual(Buffer.byteLength(json));
      }
    }),
    { numRuns: 40 },
  );
});

test("what is stored today can still be read, so the dictionary has not changed", () => {
  expect(unpackJson(Buffer.from("AUO2FVqSErDXFL/FFUg2JyemHV6JsN7IHMN+HbTMhFmT1AIA", "base64"))).toEqual({
    parentId: null,
    change: "deepens",
    relevance: 0.5,
    isKey: false,
    topic: { id: "x", label: "café", at: "2027" },
    leansOn: null,
    anger: 0.001,
    emotion: "neutral",
  });
});
