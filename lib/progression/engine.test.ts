import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR, localDay, MINUTE, SECOND } from "../config/clock.ts";
import { readPersona } from "../persona/files.ts";
import { advance, replay } from "./engine.ts";
import { lacking, progressToNext } from "./gates.ts";
import { atPace } from "./pace.ts";
import { messagesPerMinute } from "./sanctions.ts";
import { isPaused, levelInEffect, STRANGERS } from "./standing.ts";
import { weigh } from "./weigh.ts";

const ana = (await readPersona("personas/ana")).definition.progression;
const START = Date.parse("2027-03-10T09:00:00Z");

const earns = (...names) => names.map((name) => ({ name, effect: "earns", strength: 1 }));
const KIND = earns("substance", "question", "empathy");
const PLAIN = earns("substance");
const GAMED = [...KIND, { name: "repeat", effect: "games", strength: 1 }];
const INSULT = [...KIND, { name: "insult", effect: "offends", strength: 1 }];
const PRESSURE = [{ name: "pressure", effect: "offends", strength: 1 }];

/** Each step is a message's signals, how long after the last one it comes, and perhaps a time zone. */
function play(steps, rules = ana, from = { standing: STRANGERS, at: START, log: [] }) {
  let { standing, at } = from;
  const log = [...from.log];
  const trail = steps.map(([signals, after = MINUTE, zone = "UTC"]) => {
    at += after;
    const event = weigh(signals, { at, day: localDay(new Date(at), zone) }, rules);
    const next = advance(standing, event, rules);
    log.push(event, ...next.rulings);
    ({ standing } = next);
    return { standing, at };
  });
  return { standing, at, log, trail };
}

const times = (count, step) => Array(count).fill(step);
const days = (count, signals, each = 10) =>
  times(count, [[signals, DAY - (each - 1) * MINUTE], ...times(each - 1, [signals])]).flat();

const anySteps = fc.array(
  fc.tuple(
    fc.constantFrom(...times(12, KIND), PLAIN, earns("vulnerability", "trust"), [], GAMED, INSULT, PRESSURE),
    fc.constantFrom(0, SECOND, MINUTE, MINUTE, HOUR, DAY, 9 * DAY, -HOUR),
    fc.constantFrom("UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago"),
  ),
  { maxLength: 250, size: "max" },
);
const anyRules = fc.constantFrom(ana, atPace(ana, "quick"));
const SEEDED = { seed: 5, numRuns: 40 };

test("no order of messages skips a level, loses one, or beats a gate", async () => {
  let highest = 1;
  await fc.assert(
    fc.property(anySteps, anyRules, (steps, rules) => {
      let before = STRANGERS;
      for (const { standing, at } of play(steps, rules).trail) {
        expect([0, 1]).toContain(standing.level - before.level);
        expect(standing.score).toBeGreaterThanOrEqual(before.score);
        if (standing.level > before.level) {
          const gate = rules.gates[before.level - 1];
          expect(at - standing.firstAt).toBeGreaterThanOrEqual(gate.elapsedDays * DAY);
          expect(standing.activeDays).toBeGreaterThanOrEqual(gate.activeDays);
          expect(standing.score).toBeGreaterThanOrEqual(gate.score);
          expect(lacking({ ...standing, level: before.level }, rules)).toEqual([]);
        }
        before = standing;
      }
      if (rules === ana) expect(before.score).toBeLessThanOrEqual(before.activeDays * ana.dailyCeiling);
      if (rules === ana) highest = Math.max(highest, before.level);
    }),
    SEEDED,
  );
  expect(highest).toBeGreaterThan(3);
});

test("replaying the log, through JSON and with no rules, gives the same standing", async () => {
  await fc.assert(
    fc.property(anySteps, anyRules, (steps, rules) => {
      const { standing, log } = play(steps, rules);
      expect(replay(JSON.parse(JSON.stringify(log)))).toEqual(standing);
    }),
    SEEDED,
  );
});

test("progress stays between 0 and 1, and absence never lowers it or the level in effect", async () => {
  await fc.assert(
    fc.property(anySteps, anyRules, (steps, rules) => {
      const { standing, at } = play(steps, rules);
      const [now, later] = [at, at + 400 * DAY].map((time) => progressToNext(standing, rules, time));
      expect(0 <= now && now <= later && later <= 1).toBe(true);
      expect(levelInEffect(standing, at + 400 * DAY)).toBe(standing.level);
    }),
    SEEDED,
  );
});

test("kindness alone, with nothing disclosed, reaches level 2 at once, 5 in a week and 10 in three months", () => {
  const { trail } = play(days(100, KIND));
  const dayOf = (level) =>
    Math.floor((trail.find(({ standing }) => standing.level === level).at - trail[0].at) / DAY);
  expect([2, 5, 10].map(dayOf)).toEqual([0, 7, 88]);
});

test("level 3 waits for empathy, more than once", () => {
  const cold = play(days(30, earns("substance", "question")));
  expect([cold.standing.level, lacking(cold.standing, ana)]).toEqual([2, ["empathy"]]);
  expect(play(times(2, [KIND]), ana, cold).trail.map(({ standing }) => standing.level)).toEqual([2, 3]);
});

test("more hours buy nothing, and neither does changing time zone back and forth", () => {
  expect(play(times(300, [KIND])).standing).toMatchObject({ level: 2, score: ana.dailyCeiling });
  const hopping = times(100, [
    [KIND, SECOND, "Pacific/Pago_Pago"],
    [KIND, SECOND, "Pacific/Kiritimati"],
  ]).flat();
  expect(play(hopping).standing.activeDays).toBe(2);
});

test("going deeper than before earns more, once, and never more than attention does", () => {
  const confides = (strength) => [[...PLAIN, { name: "vulnerability", effect: "earns", strength }]];
  const scores = play([confides(0.7), confides(0.7), confides(1), [KIND]]).trail.map(
    ({ standing }) => standing.score,
  );
  const [first, again, deeper, kind] = scores.map((score, index) => score - (scores[index - 1] ?? 0));
  expect(again).toBeLessThan(first);
  expect(deeper).toBeGreaterThan(again);
  expect(kind).toBeGreaterThanOrEqual(deeper);
});

test("sustained gaming pauses progression, and each time lowers the rate limit and lasts longer", () => {
  let state = play(times(7, [GAMED]));
  expect(state.standing).toMatchObject({ score: 0, pause: null });
  const steps = [1, 4, 4, 4].map((count) => {
    state = play(times(count, [GAMED]), ana, state);
    return [messagesPerMinute(state.standing, state.at), (state.standing.pause.until - state.at) / HOUR];
  });
  expect(steps).toEqual([
    [12, 0.5],
    [6, 6],
    [3, 24],
    [1, 72],
  ]);
  expect(play([[KIND]], ana, state).standing.score).toBe(0);
  const after = play([[KIND, 3 * DAY]], ana, state);
  expect([after.standing.score, messagesPerMinute(after.standing, after.at)]).toEqual([10, 30]);
});

test("a repeat now and then among honest messages never pauses, and nor does the same greeting each day", () => {
  const { trail } = play([...times(200, [[KIND], [GAMED], [KIND]]).flat(), ...times(60, [GAMED, 20 * HOUR])]);
  expect(trail.some(({ standing, at }) => isPaused(standing, at))).toBe(false);
});

test("an insult lowers the level in effect, which comes back by steps; a second lasts longer, until it is forgiven", () => {
  const friends = play(days(9, KIND));
  const { standing, at } = play([[INSULT]], ana, friends);
  expect([0, 7, 12].map((hours) => levelInEffect(standing, at + hours * HOUR))).toEqual([3, 4, 5]);
  expect(standing.score).toBe(friends.standing.score);

  const guardedHours = (...steps) => {
    const state = play(steps, ana, friends);
    return (state.standing.guard.until - state.at) / HOUR;
  };
  expect(guardedHours([INSULT], [INSULT, DAY])).toBe(24);
  expect(guardedHours([INSULT], [INSULT, 20 * DAY])).toBe(12);
  expect(guardedHours([INSULT], [PRESSURE, HOUR])).toBe(11);
  expect(guardedHours(...times(20, [INSULT]))).toBe(48);
  expect(guardedHours(...times(20, [INSULT, DAY]))).toBe(192);
});

test("after an insult, a new level waits as long again as the guard did", () => {
  const { trail } = play([[INSULT], [KIND, 13 * HOUR], ...times(6, [KIND]), [KIND, 11 * HOUR]]);
  expect(trail.slice(-2).map(({ standing }) => standing.level)).toEqual([1, 2]);
});

test("the quick pace shows several levels in ten minutes", () => {
  const { standing } = play(times(20, [KIND, 30 * SECOND]), atPace(ana, "quick"));
  expect(standing.level).toBeGreaterThanOrEqual(5);
});
