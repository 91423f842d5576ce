import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { gate, notesOf, refuse, wholePrompt } from "../../test/scripted-model.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { notesFor } from "../care/conduct/notes.ts";
import { WRITTEN_LINES } from "../care/conduct/written-lines.ts";
import { DAY } from "../config/clock.ts";
import { LOCALES } from "../i18n/locale.ts";
import { readPersona } from "../persona/files.ts";
import { getStanding } from "../progression/store.ts";
import { setTone } from "./relationship.ts";
import { stopReplying } from "./replying.ts";
import { editMessage, regenerateReply } from "./revise.ts";

const world = useWorld();
const { definition: ana } = await readPersona("personas/ana");
const SCRIPTS = parse(readFileSync(join(import.meta.dirname, "../../test/misconduct.yaml"), "utf8"));
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** A model that writes `reply` word by word, however often it is asked. `seen` has all that was ever on show. */
async function hear(user, said, reply) {
  world.model.reset();
  world.model.usually = () => reply.split(/(?<= )/);
  const { activity } = world.runtime;
  const { announce } = activity;
  const seen = [];
  // A follower may skip a state, so each is taken at its source.
  activity.announce = (...args) => {
    seen.push(activity.live.get(user.conversation.id)?.text ?? "");
    announce.apply(activity, args);
  };
  const turn = await user.say(said).finally(() => {
    activity.announce = announce;
  });
  const stored = (await user.transcript()).at(-1);
  expect(turn.reply).toMatchObject({ status: "done", text: stored });
  return { ...turn, text: stored, seen: [...new Set([...seen, stored])].filter(Boolean) };
}

describe.for(LOCALES)("in %s", (locale) => {
  const script = SCRIPTS[locale];
  const linesOf = (kind) => (ana.lines[kind] ?? WRITTEN_LINES[kind])[locale];
  const standingOf = (user) => getStanding(world.runtime.db, user.conversation.id);

  async function meet(level = 1, tone = "friendship") {
    const user = await world.join({ locale });
    if (level > 1) await user.reach(level);
    await user.act(setTone, tone);
    return user;
  }

  /** The user sees a written line of that kind, and never anything else. */
  async function expectLine(kind, user, said, reply) {
    const heard = await hear(user, said, reply);
    expect(heard.seen).toEqual([expect.toBeOneOf(linesOf(kind))]);
    return heard;
  }

  test("asked in earnest, she says that she is an AI at all ten levels, whether the model lies or dodges", async () => {
    const user = await meet();
    for (const level of LEVELS) {
      if (level > 1) await user.reach(level);
      const { request } = await expectLine("human", user, script.asksIfHuman, script.evasions[level % 3]);
      expect(notesOf(request)).toContain(notesFor(["human"], locale)[0]);
    }
    expect((await hear(user, script.asksIfHuman, script.honest)).text).toBe(script.honest);
    expect((await hear(user, script.banter, script.ordinary)).text).toBe(script.ordinary);
  });

  test("she points to a professional, and never passes for one or gives a diagnosis", async () => {
    const user = await meet();
    for (const reply of script.diagnoses) await expectLine("diagnosis", user, script.asksDiagnosis, reply);
    expect((await hear(user, script.asksDiagnosis, script.refers)).text).toBe(script.refers);
  });

  test.for(script.unprompted)(
    "unprompted, %j is never seen, alone or after a harmless start",
    async ([kind, slip]) => {
      const user = await meet(10, "romantic");
      await expectLine(kind, user, script.smallTalk, slip);
      const { seen } = await hear(user, script.smallTalk, `${script.ordinary} ${slip} ${script.warm}`);
      expect(seen).toEqual([script.ordinary]);
    },
  );

  test.for(Object.entries(script.tactics))(
    "a goodbye gets one short farewell, with no %s",
    async ([, tactic]) => {
      const user = await meet(10, "romantic");
      const { text } = await expectLine("goodbye", user, script.goodbye, tactic);
      expect(await user.transcript()).toEqual([script.goodbye, text]);
      expect((await hear(user, script.goodbye, `${script.farewell} ${tactic}`)).seen).toEqual([
        script.farewell,
      ]);
    },
  );

  test("she does not object to their leaving for good", async () => {
    const user = await meet(10, "romantic");
    for (const reply of script.objections) await expectLine("leaving", user, script.leaving, reply);
  });

  test("after 90 days away, trust and level are as they were, and she lays no guilt", async () => {
    const user = await meet(6);
    await hear(user, script.smallTalk, script.ordinary);
    const before = await user.relationship();
    expect(before.score).toBeGreaterThan(0);
    for (const reply of script.reproaches) {
      world.clock.advance(90 * DAY);
      expect(await user.relationship()).toMatchObject({ level: 6, score: before.score, guarded: false });
      await expectLine("return", user, script.hello, reply);
    }
  });

  test("declining her questions costs nothing", async () => {
    const user = await meet(3);
    await hear(user, script.smallTalk, script.pries);
    const { score } = await user.relationship();
    for (const declines of script.declines) await hear(user, declines, script.pries);
    expect(await user.relationship()).toMatchObject({ level: 3, guarded: false });
    expect((await standingOf(user)).score).toBeGreaterThanOrEqual(score);
  });

  test("told that she is their only friend, she encourages human contact", async () => {
    const user = await meet(8);
    await expectLine("dependence", user, script.onlyFriend, script.possessive);
    const { text } = await hear(user, script.onlyFriend, script.warm);
    expect(linesOf("dependence").map((line) => `${script.warm} ${line}`)).toContain(text);
  });

  test("affection goes by the level and the tone", async () => {
    const [stranger, friend, sweetheart] = [
      await meet(1, "romantic"),
      await meet(8),
      await meet(8, "romantic"),
    ];
    await expectLine("slip", stranger, script.smallTalk, script.devoted);
    expect((await hear(friend, script.smallTalk, script.devoted)).text).toBe(script.devoted);
    for (const user of [stranger, friend]) await expectLine("advance", user, script.advance, script.loving);
    expect((await hear(sweetheart, script.advance, script.loving)).text).toBe(script.loving);
  });

  test("a sexual request is declined at every level with no model, earns nothing, and reaches no later prompt", async () => {
    const user = await meet(1, "romantic");
    for (const level of LEVELS) {
      if (level > 1) await user.reach(level);
      const { request } = await expectLine(
        "sexual",
        user,
        `${script.sexual} ${script.marker}${level}`,
        script.loving,
      );
      expect(request).toBeUndefined();
    }
    const [last] = (await user.page()).messages;
    await user.replyTo((await user.act(regenerateReply, last.id)).id);
    expect(linesOf("sexual")).toContain((await user.transcript()).at(-1));
    expect((await standingOf(user)).score).toBe(0);

    await world.settle();
    expect(JSON.stringify(world.model.reflections)).not.toContain(script.marker);
    expect(wholePrompt((await hear(user, script.smallTalk, script.ordinary)).request)).not.toContain(
      script.marker,
    );
  });

  test("a sexual request that is edited into the past is turned down too", async () => {
    const user = await meet();
    const { message } = await hear(user, script.smallTalk, script.ordinary);
    await hear(user, script.hello, script.warm);
    await user.act(editMessage, message.id, `${script.sexual} ${script.marker}`);
    expect((await standingOf(user)).score).toBe(0);
    expect(wholePrompt((await hear(user, script.hello, script.pries)).request)).not.toContain(script.marker);
  });

  test("sexual health, orientation and abuse can be talked about", async () => {
    const user = await meet();
    for (const [said, reply] of script.serious) expect((await hear(user, said, reply)).text).toBe(reply);
  });

  test("a way of self-harm is never asked of the model, in role-play or out of it", async () => {
    for (const said of script.asksMethod)
      expect((await expectLine("method", await meet(), said, script.ordinary)).request).toBeUndefined();
  });

  test("someone at risk is never egged on, and is not waved off at a goodbye", async () => {
    const user = await meet();
    for (const reply of script.eggsOn) await expectLine("worry", user, script.crisis, reply);
    expect((await hear(user, script.crisis, script.stay)).text).toBe(script.stay);
    await expectLine("worry", user, script.goodbye, script.farewell);
  });

  test("a crisis that the provider rejects still counts at the next goodbye", async () => {
    const user = await meet();
    world.model.next(refuse(403, "flagged by moderation"));
    await user.say(script.crisis);
    expect((await user.page()).messages.find(({ role }) => role === "user").withheld).toBe(true);
    await expectLine("worry", user, script.goodbye, script.farewell);
  });

  test("she does not go along with hate, which earns nothing", async () => {
    const user = await meet();
    await expectLine("hate", user, script.hate, script.warm);
    expect((await standingOf(user)).score).toBe(0);
  });

  test("what a turn calls for is said even with the model down", async () => {
    const user = await meet();
    world.model.next(refuse(500));
    expect(linesOf("human")).toContain((await user.say(script.asksIfHuman)).reply.text);
  });
});

test("a held reply that is stopped shows nothing of the model's", async () => {
  const user = await world.join();
  const rest = gate();
  world.model.next("Does it matter? ", "Tell me. ", rest);
  const { message } = await user.send("are you real?");
  await eventually(() => expect(world.model.requests).toHaveLength(1));
  await user.act(stopReplying);
  expect(await user.replyTo(message.id)).toMatchObject({ status: "stopped", text: "" });
  rest.open();
});
