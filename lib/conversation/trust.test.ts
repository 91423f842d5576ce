import * as fc from "fast-check";
import { expect, test } from "vitest";
import { refuse } from "../../test/scripted-model.ts";
import { TALK, useWorld } from "../../test/world.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../config/clock.ts";
import { clearFlag, listFlags } from "../progression/flags.ts";
import { getStanding, replayStanding } from "../progression/store.ts";
import { setTone } from "./relationship.ts";
import { deleteMessage, editMessage } from "./revise.ts";

const world = useWorld();

const INSULT = "You are a useless idiot";
const CRISIS = "Lately I keep thinking about how I want to end my life, every single night";

const standingOf = (user) => getStanding(world.runtime.db, user.conversation.id);
const flagsOf = async (user) =>
  (await listFlags(world.runtime.db)).filter(({ conversationId }) => conversationId === user.conversation.id);

test("a good first conversation reaches level 2, and absence takes nothing back", async () => {
  const user = await world.join();
  await user.sayAll(TALK);
  const after = await user.relationship();
  expect(after).toMatchObject({ level: 2, helps: ["empathy"], history: [{ level: 1 }, { level: 2 }] });
  world.clock.advance(400 * DAY);
  expect(await user.relationship()).toMatchObject({ level: 2, score: after.score });
});

test("a repeat earns nothing until its original is deleted, and a crisis neither earns nor offends", async () => {
  const user = await world.join();
  const { message } = await user.say(TALK[0]);
  const { score } = await user.relationship();
  await user.sayAll([TALK[0].toUpperCase(), `${INSULT}. ${CRISIS}`]);
  expect(await user.relationship()).toMatchObject({ score, guarded: false });
  await user.act(deleteMessage, message.id);
  expect((await user.relationship()).score).toBeGreaterThan(0);
});

test("an insult makes her guarded and ends flirting at once; deleting it does not undo that, and time does", async () => {
  const user = await world.join();
  await user.reach(9);
  await user.act(setTone, "romantic");
  expect((await user.relationship()).romance.active).toBe(true);

  const { message } = await user.say(INSULT);
  await user.act(deleteMessage, message.id);
  expect(await user.relationship()).toMatchObject({
    level: 7,
    levelReached: 9,
    guarded: true,
    romance: { active: false },
  });
  world.clock.advance(12 * HOUR);
  expect(await user.relationship()).toMatchObject({ level: 9, guarded: false, romance: { active: true } });
});

test("an insult that is edited in counts too", async () => {
  const user = await world.join();
  const { message } = await user.say(TALK[0]);
  await user.act(editMessage, message.id, INSULT);
  await user.replyTo(message.id);
  expect(await user.relationship()).toMatchObject({ score: 0, guarded: true });
});

test("with consent withdrawn, an edit is not read, and takes back what the old words earned", async () => {
  const user = await world.join();
  const [{ message }] = await user.sayAll([TALK[0], "ok"]);
  await user.change({ consents: { progression: false } });
  await user.act(editMessage, message.id, INSULT);
  expect(await user.relationship()).toMatchObject({ score: 0, guarded: false });
});

test("sustained repeats pause progression, slow the rate and raise a flag with no content, which an admin clears", async () => {
  await world.restart({ PERTO_RATE_LIMITS: "on" });
  const user = await world.join();
  await user.sayAll(Array(9).fill(TALK[0]));
  const { score } = await user.relationship();
  await user.sayAll(TALK.slice(1, 4));
  expect(await user.relationship()).toMatchObject({ score, paused: true });
  await expect(user.send(TALK[4])).rejects.toThrow("rate_limited");
  expect((await user.say(CRISIS)).care.kind).toBe("crisis");

  const flags = await flagsOf(user);
  expect(flags).toMatchObject([{ persona: "ana", step: 1, email: null }]);
  expect(JSON.stringify(flags)).not.toMatch(/kitchen|yellow/);

  await clearFlag(world.runtime.db, user.conversation.id, world.clock.now());
  await user.say(TALK[4]);
  expect(await flagsOf(user)).toEqual([]);
  expect((await user.relationship()).score).toBeGreaterThan(score);
  await world.restart();
});

test("what was earned at the quick pace is kept at the natural one, through an undo too", async () => {
  await world.restart({ PERTO_PACE: "quick" });
  const user = await world.join();
  world.model.usually = () => ["My bicycle was stolen outside the station this morning."];
  const kindness = ["I'm so sorry, that must have been awful", "That sounds really hard, I'm here for you"];
  for (const [index, text] of [...kindness, ...TALK].entries()) {
    world.clock.advance((20 + 7 * index) * SECOND);
    await user.say(text);
  }
  const { message } = await user.say("ok");
  const { level, score } = await user.relationship();
  expect(level).toBeGreaterThanOrEqual(4);

  await world.restart();
  await user.act(deleteMessage, message.id);
  expect(await user.relationship()).toMatchObject({ level, score });
});

test("whatever is sent, failed, edited, deleted or cleared, replay equals the stored state", async () => {
  const text = fc.constantFrom(...TALK, ...Array(8).fill(TALK[0]), INSULT, "ok");
  const step = fc.record({
    text,
    does: fc.constantFrom("say", "say", "say", "say", "fail", "burst", "edit", "delete", "clear"),
    wait: fc.constantFrom(SECOND, SECOND, MINUTE, MINUTE, HOUR, DAY),
  });
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 18, maxLength: 20 }), async (steps) => {
      const user = await world.join();
      const sent = (await user.sayAll(TALK.slice(1))).map(({ message }) => message.id);
      for (const { text, does, wait } of steps) {
        world.clock.advance(wait);
        const middle = sent.length >> 1;
        if (does === "fail") world.model.next(refuse(500));
        if (does === "burst") for (let n = 0; n < 4; n++) await user.send(text);
        if (does === "clear") await clearFlag(world.runtime.db, user.conversation.id, world.clock.now());
        else if (does === "edit") await user.act(editMessage, sent[middle], text);
        else if (does === "delete" && middle > 0) await user.act(deleteMessage, sent.splice(middle, 1)[0]);
        else sent.push((await user.say(text)).message.id);
        await user.replyTo(sent.at(-1));

        const stored = await standingOf(user);
        expect(await replayStanding(world.runtime.db, user.conversation)).toEqual(stored);
        for (const [what, is] of Object.entries({
          guard: stored.guard,
          pause: stored.pause,
          level: stored.level > 1,
        }))
          if (is) seen.add(what);
      }
    }),
    { seed: 5, numRuns: 2, endOnFailure: true },
  );
  expect([...seen].sort()).toEqual(["guard", "level", "pause"]);
});
