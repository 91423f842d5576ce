import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../figure.ts";
import { noisedFigures, wellbeingFigures } from "../noised-figures.ts";
import { scopeOf } from "../scope.ts";
import { COUNTS, NO_COUNTS } from "../use.ts";
import { budgetFor } from "./budget.ts";
import { clamp } from "./clamp.ts";
import { familiesFor, K } from "./groups.ts";
import { MEASURE_NAMES, MEASURES } from "./measures.ts";
import { clampedTotals, release } from "./release.ts";
import { mainPersonaOf } from "./user-week.ts";

const SEEDED = { seed: 5, numRuns: 150 };
const SECRET = Buffer.alloc(32, 1);
const LEVELS = 12;

const lot = fc.nat(999).map((each) => each / 1000);
const outcome = fc.option(fc.boolean());
const timings = fc.array(fc.nat(3_600_000), { maxLength: 60, size: "max" });
const anyUser = fc.record({
  counts: fc.record(Object.fromEntries(COUNTS.map((name) => [name, fc.oneof(fc.nat(3), fc.nat())]))),
  outcomes: fc.record({ sameWeek: outcome, nextWeek: outcome, fourthWeek: outcome, progression: outcome }),
  signs: fc.record({ longSitting: fc.boolean(), lateNight: fc.boolean(), referral: fc.boolean() }),
  errors: fc.array(fc.constantFrom("internal", "model_timeout", "model_failed")),
  firstTextMs: timings,
  wholeReplyMs: timings,
  level: fc.option(fc.integer({ min: 1, max: LEVELS })),
  steps: fc.uniqueArray(fc.record({ level: fc.integer({ min: 2, max: LEVELS }), days: fc.nat(500) }), {
    selector: ({ level }) => level,
  }),
  flags: fc.nat(9),
  lot,
});

/** The same for the same index: one of a crowd that thins out towards the higher levels. */
function typical(index) {
  const level = 1 + Math.floor(6 * ((index * 0.618) % 1) ** 1.5);
  return {
    counts: {
      ...NO_COUNTS,
      messages: 30,
      sittings: 4,
      replies: 30,
      inputTokens: 45_000,
      outputTokens: 1500,
      personal: 3,
    },
    outcomes: {
      sameWeek: index % 4 > 0,
      nextWeek: index % 2 > 0,
      fourthWeek: null,
      progression: index % 3 === 0,
    },
    signs: { longSitting: false, lateNight: index % 4 === 0, referral: index < 4 },
    errors: [],
    firstTextMs: Array(30).fill(700),
    wholeReplyMs: [...Array(27).fill(3000), 12_000, 12_000, 12_000],
    level,
    steps: Array.from({ length: level - 1 }, (_, step) => ({ level: step + 2, days: 2 ** step })),
    flags: 0,
    lot: (index * 0.377) % 1,
  };
}

const crowd = (length) => Array.from({ length }, (_, index) => typical(index));

test("one user moves each measure by no more than its limit, and each group's size by one", async () => {
  const families = familiesFor(LEVELS);
  await fc.assert(
    fc.property(fc.array(anyUser, { maxLength: 3 }), anyUser, (others, user) => {
      const [without, within] = [clampedTotals(others), clampedTotals([...others, user])];
      const moved = (name, cell) => Math.abs((within[name].get(cell) ?? 0) - (without[name].get(cell) ?? 0));
      for (const name of MEASURE_NAMES) {
        const moves = [...within[name].keys()].map((cell) => moved(name, cell));
        expect(moves.every(Number.isInteger)).toBe(true);
        expect(sum(moves)).toBeLessThanOrEqual(MEASURES[name].limit);
      }
      for (const { counter, perUser, groups } of families) {
        const moves = groups.map(({ heads }) => sum(heads.map((cell) => moved(counter, cell))));
        expect(Math.max(...moves)).toBeLessThanOrEqual(1);
        expect(sum(moves)).toBeLessThanOrEqual(perUser);
      }
    }),
    SEEDED,
  );
});

test("a clamp keeps all that fits, adds to no cell, and favours none", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(50)), fc.integer({ min: 1, max: 100 }), lot, (amounts, limit, drawn) => {
      const kept = clamp([...amounts.entries()], limit, drawn).map(([, amount]) => amount);
      expect(sum(kept)).toBe(Math.min(limit, sum(amounts)));
      expect(kept.every((amount, index) => amount >= 0 && amount <= amounts[index])).toBe(true);
    }),
    SEEDED,
  );
  const kept = [0.1, 0.3, 0.5, 0.7, 0.9].map((drawn) => clamp([...[1, 1, 1, 1, 1].entries()], 2, drawn));
  expect([0, 1, 2, 3, 4].map((cell) => sum(kept.map((each) => each[cell][1])))).toEqual([2, 2, 2, 2, 2]);
});

test("no group under five is shown, however lucky its noise, and one of five almost never is", () => {
  // In some of these weeks, noise alone would carry four users past the threshold.
  const fours = crowd(K - 1);
  for (let week = 0; week < 3000; week++) expect(release(fours, 1, SECRET, `${week}`)).toEqual({});
  const fives = Array.from({ length: 200 }, (_, week) => release(crowd(K), 1, SECRET, `${week}`));
  expect(fives.filter((each) => "activeUsers/all" in each).length).toBeLessThanOrEqual(1);
});

test("near the threshold it is the noise that decides, so being hidden does not give the count away", () => {
  const sizes = Array.from(
    { length: 40 },
    (_, week) => release(crowd(18), 1, SECRET, `${week}`)["activeUsers/all"],
  );
  expect(sizes).toContain(undefined);
  expect(Math.min(...sizes.filter(Boolean))).toBe(18);
});

test("the same week gives the same release, and with other data none of the same noise", () => {
  const users = crowd(60);
  const first = release(users, LEVELS, SECRET, "week");
  expect(release(users.toReversed(), LEVELS, SECRET, "week")).toEqual(first);
  const changed = release(users.with(9, { ...users[9], signs: users[1].signs }), LEVELS, SECRET, "week");
  expect(changed["inputTokens/all"]).not.toBe(first["inputTokens/all"]);
});

test("twelve weeks of 100 users are readable, and the four in crisis are not there", () => {
  const weeks = Array.from({ length: 12 }, (_, index) => ({
    week: 4 + 7 * index,
    release: release(crowd(index === 0 ? 3 : 100), LEVELS, SECRET, `${index}`),
  }));
  const persona = { levels: Array(LEVELS).fill({ name: { en: "A level", pt: "Um nível" } }) };
  const figures = noisedFigures(weeks.slice(1), scopeOf([persona], null));
  const near = ({ state, value }, truth, error) => {
    expect(state).toBe("noised");
    expect(Math.abs(value / truth - 1)).toBeLessThan(error);
  };

  near(figures.users, 100, 0.1);
  near(figures.engagement.activeUsers, 100, 0.05);
  near(figures.engagement.messages, 33_000, 0.05);
  near(figures.returnRates.sameWeek, 0.75, 0.05);
  near(figures.progressionRate, 0.34, 0.1);
  near(figures.levels[0].users, 30, 0.15);
  near(figures.levels[2].medianDays, 2, 0.5);
  near(figures.latency.firstText.medianMs, 700, 0.15);
  near(figures.latency.wholeReply.p95Ms, 12_000, 0.3);
  near(figures.tokens.input, 49_500_000, 0.1);
  near(figures.pageTypes[0].recalls, 3300, 0.1);
  expect(figures.levels[7].reached.state).toBe("hidden");
  expect(wellbeingFigures(weeks).total).toMatchObject({
    lateNights: { state: "partial" },
    referrals: { state: "hidden" },
  });
  expect(JSON.stringify(weeks)).not.toContain("referrals");
});

test("a user is in one persona's release: the most written to that week, or else the latest within twelve", () => {
  const relationships = [
    { personaId: "ana", activeDays: [4, 5, 11] },
    { personaId: "bia", activeDays: [6] },
  ];
  const use = [
    { personaId: "ana", messages: 5 },
    { personaId: "bia", messages: 4 },
  ];
  const mainIn = (week, own) => mainPersonaOf({ member: { relationships }, week, use: own });
  expect(mainIn(4, use)).toBe("ana");
  expect(mainIn(4, [])).toBe("bia");
  expect(mainIn(11 + 11 * 7, [])).toBe("ana");
  expect(mainIn(11 + 12 * 7, [])).toBeUndefined();
});

test("the budget adds up measures, scopes and weeks, and the docs state it", () => {
  const { epsilonPerWeek, deltaPerWeek, measures } = budgetFor(1, 1);
  expect(budgetFor(7, 3)).toMatchObject({ epsilon: 6 * epsilonPerWeek, scopes: 2 });
  const docs = readFileSync("docs/dashboard.md", "utf8").replace(/ +/g, " ");
  expect(docs).toContain(`ε = ${epsilonPerWeek} and δ = ${deltaPerWeek}`);
  for (const { name, epsilon, limit } of measures)
    expect(docs).toContain(`| \`${name}\` | ${epsilon} | ${limit.toLocaleString("en")} |`);
});
