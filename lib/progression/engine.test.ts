import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, localDay, MINUTE } from "../config/clock.ts";
import { readPersona } from "../persona/files.ts";
import { advance, atPace, progressToNext, STRANGERS } from "./engine.ts";

const rules = (await readPersona("personas/ana")).definition.progression;
const START = Date.parse("2027-01-01T09:00:00Z");
const eventAt = (ms, points = 2) => ({
  at: new Date(START + ms),
  day: localDay(new Date(START + ms), "UTC"),
  points,
});
const sitting = (day, messages) =>
  Array.from({ length: messages }, (_, index) => eventAt(day * DAY + index * MINUTE));
const fold = (events, using = rules) =>
  events.reduce((standing, event) => advance(standing, event, using), STRANGERS);
const daily = (days) => fold(Array.from({ length: days }, (_, day) => sitting(day, 12)).flat());

test("a good first talk reaches level 2, ten days of them level 5, and three months level 10", () => {
  expect([1, 10, 89, 91].map((days) => daily(days).level)).toEqual([2, 5, 9, 10]);
});

test("more hours in one day buy nothing", () => {
  expect(fold(sitting(0, 600))).toMatchObject({ level: 2, score: rules.dailyCeiling });
});

test("going back a day by changing time zone does not reset the ceiling", () => {
  const hopping = sitting(0, 100).map((event, index) => ({
    ...event,
    day: index % 2 ? "2026-12-31" : "2027-01-01",
  }));
  expect(fold(hopping)).toMatchObject({ score: rules.dailyCeiling, activeDays: 1 });
});

test("the quick pace shows several levels in half an hour", () => {
  expect(fold(sitting(0, 30), atPace(rules, "quick")).level).toBe(6);
});

test("no order of messages lowers anything, skips a level or beats a level's wait", () => {
  const step = fc.record({ gap: fc.constantFrom(0, MINUTE, MINUTE, DAY, 90 * DAY), points: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 300, size: "max" }), (steps) => {
      let standing = STRANGERS;
      let elapsed = 0;
      for (const { gap, points } of steps) {
        elapsed += gap;
        const event = eventAt(elapsed, points);
        const next = advance(standing, event, rules);
        expect(next.score).toBeGreaterThanOrEqual(standing.score);
        expect([0, 1]).toContain(next.level - standing.level);
        expect(elapsed).toBeGreaterThanOrEqual((rules.gates[next.level - 2]?.elapsedDays ?? 0) * DAY);
        expect(progressToNext(next, rules, event.at)).toSatisfy((share) => share >= 0 && share <= 1);
        standing = next;
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
