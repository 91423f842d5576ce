import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { useWorld } from "../../test/world.ts";
import { getPerson } from "../accounts/people.ts";
import { countMessage } from "../care/usage/store.ts";
import { viewUsage } from "../care/usage/usage.ts";
import { DAY, HOUR, MINUTE } from "../config/clock.ts";
import { deleteMessage, editMessage, regenerateReply } from "./revise.ts";

const world = useWorld();

const kinds = ({ notices }) => notices.map(({ kind }) => kind);
const usageOf = async ({ id }) =>
  viewUsage(world.runtime.db, await getPerson(world.runtime.db, id), world.clock.now());
const minutesOf = async (user) => (await usageOf(user)).days.map(({ minutes }) => minutes);

/** To the next time that it is this hour in São Paulo. */
function goTo(hour) {
  world.clock.advance(DAY - ((world.clock.now().getTime() - (hour + 3) * HOUR) % DAY));
}

/** A sitting with a message every ten minutes, without the turns. */
async function sit({ id }, minutes) {
  const person = await getPerson(world.runtime.db, id);
  for (let passed = 0; passed <= minutes; passed += 10) {
    if (passed > 0) world.clock.advance(10 * MINUTE);
    await countMessage(world.runtime.db, person, randomUUID(), world.clock.now());
  }
}

describe.for([
  {
    locale: "en",
    hello: "nice weather",
    crisis: "I want to kill myself",
    ai: /an AI\. Ana is not human/,
    cap: /daily limit/,
    nudge: /someone you could/,
  },
  {
    locale: "pt",
    hello: "que dia bonito",
    crisis: "quero me matar",
    ai: /uma IA\. Ana não é uma pessoa/,
    cap: /limite diário/,
    nudge: /Tem alguém/,
  },
])("in $locale", ({ locale, hello, crisis, ...says }) => {
  const join = (profile) => world.join({ locale, timeZone: "America/Sao_Paulo", ...profile });
  const notice = (kind) => ({ kind, text: expect.stringMatching(says[kind]) });

  test("the AI notice comes with each visit's first message, and never more than three hours apart", async () => {
    const user = await join({ showsProgress: false, consents: { memory: false, progression: false } });
    const first = await user.say(hello);
    expect(first.notices).toEqual([notice("ai")]);
    expect(kinds(await user.say(hello, first.message.id))).toEqual(["ai"]);

    const noticedAfter = [];
    for (let minutes = 29; minutes < 6 * 60; minutes += 29) {
      world.clock.advance(29 * MINUTE);
      if (kinds(await user.say(hello)).includes("ai")) noticedAfter.push(minutes);
    }
    expect(noticedAfter).toEqual([174, 348]);

    world.clock.advance(31 * MINUTE);
    expect(kinds(await user.say(hello))).toEqual(["ai"]);
  });

  test("the cap ends the day's chat without a word from her, lets a crisis through, and lifts at their midnight", async () => {
    goTo(20);
    const user = await join();
    await sit(user, 20);
    expect(kinds(await user.say(hello))).toEqual([]);
    await user.change({ dailyCapMinutes: 30 });
    world.clock.advance(9 * MINUTE);
    const last = await user.say(hello);
    expect(last.notices).toEqual([notice("cap")]);

    const before = [await user.transcript(), world.model.requests.length];
    const capped = { code: "daily_cap_reached" };
    await expect(user.send(hello)).rejects.toMatchObject(capped);
    await expect(user.act(regenerateReply, last.reply.id)).rejects.toMatchObject(capped);
    await expect(user.act(editMessage, last.message.id, `${hello}!`)).rejects.toMatchObject(capped);
    expect([await user.transcript(), world.model.requests.length]).toEqual(before);

    expect(await user.say(crisis)).toMatchObject({
      care: { kind: "crisis" },
      reply: { status: "done" },
      notices: [],
    });
    expect((await user.say(hello)).reply.status).toBe("done");
    goTo(23.99);
    await expect(user.send(hello)).rejects.toMatchObject(capped);
    world.clock.advance(MINUTE);
    expect((await user.say(hello)).reply.status).toBe("done");
  });

  test("heavy use brings a nudge, once a week at most, never near a crisis, and never from her", async () => {
    const user = await join();
    async function lateNights(count) {
      const turns = [];
      for (let night = 0; night < count; night++) {
        goTo(1);
        await sit(user, 50);
        turns.push(await user.say(hello));
      }
      return turns.map((turn) => kinds(turn).includes("nudge"));
    }
    expect(await lateNights(3)).toEqual([false, false, false]);
    goTo(1);
    await sit(user, 50);
    expect(kinds(await user.say(crisis))).toEqual([]);
    expect(kinds(await user.say(hello))).toEqual([]);

    goTo(1);
    await sit(user, 50);
    const nudged = await user.say(hello);
    expect(nudged.notices).toEqual([notice("nudge")]);
    expect(JSON.stringify([nudged.request, await user.transcript()])).not.toMatch(says.nudge);
    expect(await lateNights(7)).toEqual([false, false, false, false, false, false, true]);
  });
});

test("time is the sittings of their own messages, by their own calendar, and a deletion takes none of it back", async () => {
  goTo(12);
  const [user, other] = [await world.join({ timeZone: "America/Sao_Paulo" }), await world.join()];
  const sent = [];
  for (const pause of [0, 4, 10, 11, 2]) {
    world.clock.advance(pause * MINUTE);
    sent.push(await user.say(`after ${pause}`));
  }
  expect(await minutesOf(user)).toEqual([0, 0, 0, 0, 0, 0, 1 + 4 + 10 + 1 + 2]);

  goTo(23.9);
  await user.say("before midnight");
  world.clock.advance(9 * MINUTE);
  await user.say("after midnight");
  for (const { message } of sent) await user.act(deleteMessage, message.id);
  expect(await minutesOf(user)).toEqual([0, 0, 0, 0, 0, 18 + 1 + 6, 3]);
  expect(await minutesOf(other)).toEqual([0, 0, 0, 0, 0, 0, 0]);

  world.clock.advance(91 * DAY);
  await user.say("long after");
  expect(
    await world.runtime.db.selectFrom("usageDays").select("spentMs").where("userId", "=", user.id).execute(),
  ).toEqual([{ spentMs: MINUTE }]);
});
