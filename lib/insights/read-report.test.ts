import { sql } from "kysely";
import { expect, test } from "vitest";
import { exportOf } from "../../test/exports.ts";
import { gate, refuse, usage } from "../../test/scripted-model.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { getPerson } from "../accounts/people.ts";
import { MINUTE, SECOND } from "../config/clock.ts";
import { importChat } from "../conversation/import-chat.ts";
import { regenerateReply } from "../conversation/revise.ts";
import { openConversation } from "../messages/conversations.ts";
import { readPersona } from "../persona/files.ts";
import { savePersona } from "../persona/store.ts";
import { eraseAccount } from "../privacy/erase.ts";
import { importExport } from "../privacy/import/import.ts";
import { recordRulings } from "../progression/store.ts";
import { reportCsv } from "./csv.ts";
import { publishWeeks } from "./publish.ts";
import { readReport } from "./read-report.ts";
import { unsealSigns } from "./signs.ts";

// The tests share one install, and each has weeks of its own. The clock starts on Wednesday, 10 March 2027.
const world = useWorld();

const goTo = (time) => world.clock.advance(Date.parse(`2027-${time}Z`) - world.clock.now().getTime());
const join = (profile = {}) => world.join({ consents: { analytics: true }, ...profile });
const ask = (viewer, from, to = from, persona = null) =>
  readReport(world.runtime, viewer, { from: `2027-${from}`, to: `2027-${to}`, persona });

/** A report's figures as bare values. */
const values = (part) => JSON.parse(JSON.stringify(part, (_, each) => (each?.state ? each.value : each)));
const states = (part) => new Set(JSON.stringify(part).match(/(?<="state":")\w+/g));

const rowsOf = (user, table = "activityDays") =>
  world.runtime.db.selectFrom(table).selectAll().where("conversationId", "=", user.conversation.id).execute();

/** Waits for the turn's record, which is written after its reply. */
async function recorded(user, turn) {
  const replies = async () => (await rowsOf(user)).reduce((sum, row) => sum + row.replies, 0);
  const before = await replies();
  const result = await turn();
  await eventually(async () => expect(await replies()).toBe(before + 1));
  return result;
}

const say = (user, text = "hm") => recorded(user, () => user.say(text));

test("an admin's figures are those of a population with known answers", async () => {
  const [ada, ben, cai] = [await join(), await join(), await join()];
  const unwilling = await world.join();
  await unwilling.say("I don't want to be alive anymore");
  await say(ada);
  await say(ben);
  goTo("03-10T15:05");
  await say(ada);
  goTo("03-11T15:00");
  await say(ada);
  await ada.reach(2);
  await say(cai);
  goTo("03-13T15:00");
  await ben.reach(2);
  goTo("03-15T15:00");
  await say(ada);
  await ada.reach(3);
  const pause = { kind: "paused", from: 0, until: 1, reason: "repeat", step: 1 };
  for (const { conversation } of [ben, unwilling])
    await recordRulings(world.runtime.db, conversation.id, [pause], world.clock.now());
  goTo("04-06T15:00");
  await say(ben);
  goTo("04-12T15:00");

  const report = await ask("admin", "03-08", "04-11");
  expect(values(report)).toMatchObject({
    users: 3,
    engagement: { activeUsers: 3, messages: 7, sittings: 6 },
    // Five user-weeks, of which the last has no next week yet and only three have a fourth.
    returnRates: { sameWeek: 0.2, nextWeek: 0.25, fourthWeek: 0.3333 },
    progressionRate: 0.6,
    flags: 1,
    yearlyReferrals: [{ year: 2027, count: 1 }],
  });
  expect(values(report.levels).slice(0, 4)).toMatchObject([
    { users: 1, reached: 3, medianDays: null },
    { users: 1, reached: 2, medianDays: 2 },
    { users: 1, reached: 1, medianDays: 4 },
    { users: 0, reached: 0, medianDays: null },
  ]);
  expect(values(report.series[2])).toMatchObject({
    start: "2027-03-10",
    activeUsers: 2,
    messages: 3,
    sittings: 2,
  });
  expect(states(report.wellbeing)).toEqual(new Set(["hidden"]));
  expect(await rowsOf(unwilling)).toEqual([]);

  const oneDay = values(await ask("admin", "03-11", "03-11", "ana"));
  expect(oneDay).toMatchObject({ engagement: { activeUsers: 2, messages: 2 }, flags: 0 });
  expect(oneDay.levels.map(({ users }) => users).slice(0, 3)).toEqual([2, 1, 0]);
  const byWeek = values(await ask("admin", "01-06", "04-11"));
  expect(byWeek.series[0].start).toBe("2027-01-06");
  expect(byWeek.series[9]).toMatchObject({ start: "2027-03-08", activeUsers: 3, messages: 5 });
  expect(states(await ask("analyst", "03-08", "04-11"))).toEqual(new Set(["hidden", "none"]));
  await expect(ask("admin", "03-08", "04-11", "nobody")).rejects.toThrow("invalid_input");

  await ben.change({ consents: { progression: false } });
  expect(values(await ask("admin", "03-08", "04-11"))).toMatchObject({
    engagement: { messages: 7 },
    flags: 0,
    levels: expect.arrayContaining([
      expect.objectContaining({ level: 2, users: 0, reached: 1, medianDays: 1 }),
    ]),
  });
  await ada.change({ consents: { analytics: false } });
  await eraseAccount(world.runtime, ben.id);
  const left = values(await ask("admin", "03-08", "04-11"));
  expect(left).toMatchObject({ users: 1, engagement: { activeUsers: 1, messages: 1 }, replies: 1 });
  expect(left.levels[0]).toMatchObject({ users: 1, reached: 1 });
  await eraseAccount(world.runtime, cai.id);
});

test("use from before a consent, and whatever was imported, is no activity", async () => {
  goTo("04-13T10:00");
  const late = await world.join();
  await late.say("hm");
  await late.reach(2);
  goTo("04-13T10:01");
  await late.change({ consents: { analytics: true } });
  await recorded(late, async () => {
    const { messages } = await late.page();
    await late.replyTo((await late.act(regenerateReply, messages[0].id)).id);
  });
  const line = { name: "Me", is_user: true, mes: "an old line", send_date: "2027-04-13T10:00:30Z" };
  await late.run(importChat, JSON.stringify(line));
  goTo("04-13T10:02");
  const [emigrant, immigrant] = [await world.join(), await join()];
  await emigrant.say("hm");
  await emigrant.reach(2);
  const person = await getPerson(world.runtime.db, immigrant.id);
  await importExport(world.runtime, person, await exportOf(world.runtime, emigrant.id));
  Object.assign(
    immigrant.conversation,
    await openConversation({ ...world.runtime, now: world.clock.now() }, person, "ana"),
  );
  await say(immigrant);

  const report = values(await ask("admin", "04-13"));
  expect(report).toMatchObject({
    users: 2,
    engagement: { activeUsers: 1, messages: 1 },
    progressionRate: null,
  });
  expect(report.levels[1]).toMatchObject({ users: 1, reached: 1, medianDays: null });
});

test("a reply's time, tokens, pages and failures are recorded, and its message only once", async () => {
  goTo("04-14T10:00");
  const user = await join();
  const [first, rest] = [gate(), gate()];
  world.model.next(first, "That is a long story. It", rest, " really is.", usage(900, 12));
  const asked = await recorded(user, async () => {
    const { message } = await user.send("why do you study psychology?");
    await eventually(() => expect(world.model.requests).toHaveLength(1));
    expect((await ask("admin", "04-14")).queue).toMatchObject({
      repliesStreaming: 1,
      jobs: [{ queue: "reflect" }, { queue: "reflect-with-model" }],
    });
    world.clock.advance(SECOND);
    first.open();
    await eventually(() => expect(world.runtime.activity.live.get(user.conversation.id).text).not.toBe(""));
    world.clock.advance(2 * SECOND);
    rest.open();
    return user.replyTo(message.id);
  });
  expect(asked.status).toBe("done");
  expect(values(await ask("admin", "04-14")).pageTypes[0]).toEqual({ type: "experiential", recalls: 1 });
  world.model.next(refuse(429));
  const failed = await say(user);
  await recorded(user, () => user.say("hm", failed.message.id));

  expect(values(await ask("admin", "04-14"))).toMatchObject({
    engagement: { messages: 2, sittings: 1 },
    replies: 3,
    latency: { firstText: { medianMs: 500, p95Ms: 950 }, wholeReply: { medianMs: 1500, p95Ms: 2850 } },
    tokens: { input: 900, output: 12, unreported: 1 },
    errors: { total: 1, causes: [{ cause: "model_rate_limited", count: 1 }] },
  });

  const { db } = world.runtime;
  await sql`alter table perto.activity_days add constraint full_up check (false) not valid`.execute(db);
  expect((await user.say("hm")).reply.status).toBe("done");
  await eventually(() => expect(world.logLines.join()).toContain("recording a turn failed"));
  await sql`alter table perto.activity_days drop constraint full_up`.execute(db);
});

test("a day's signs are sealed to one length, whatever they are", async () => {
  goTo("04-15T04:00");
  const [calm, troubled] = [await join({ timeZone: "Asia/Tokyo" }), await join({ timeZone: "UTC" })];
  await say(calm);
  await say(troubled, "I don't want to be alive anymore");
  const signsOf = async (user) => {
    const [row] = await rowsOf(user, "wellbeingDays");
    return {
      length: row.sealedSigns.length,
      ...unsealSigns(world.runtime.vault.instance, row, row.sealedSigns),
    };
  };
  for (let pause = 0; pause < 6; pause++) {
    expect((await signsOf(troubled)).longSitting).toBe(false);
    world.clock.advance(10 * MINUTE);
    await say(troubled);
  }

  const { length, ...none } = await signsOf(calm);
  expect(none).toEqual({ longSitting: false, lateNight: false, referral: false });
  expect(await signsOf(troubled)).toEqual({ length, longSitting: true, lateNight: true, referral: true });
});

test("a week is released once it is over, and asking again gives the same, whatever has happened since", async () => {
  goTo("04-20T02:00");
  const users = [];
  for (let count = 0; count < 30; count++) users.push(await join({ timeZone: "UTC" }));
  for (const user of users) await say(user);
  expect(await ask("analyst", "04-19", "04-25")).toMatchObject({
    weeks: null,
    series: [],
    users: { state: "none" },
  });

  goTo("04-26T00:00");
  const [report, raced] = await Promise.all([
    ask("analyst", "04-19", "04-25"),
    ask("analyst", "04-19", "04-25"),
    publishWeeks(world.runtime),
  ]);
  expect(raced).toEqual(report);
  expect(states(report)).not.toContain("plain");
  expect(report).toMatchObject({ queue: null, yearlyReferrals: null, budget: { weeks: 1 } });
  // Noise of this size comes less than once in ten million runs.
  expect(Math.abs(report.wellbeing.total.lateNights.value - 30)).toBeLessThan(18);
  expect(report.levels[0].users.state).toBe("noised");
  expect(await world.runtime.db.selectFrom("wellbeingDays").selectAll().execute()).toEqual([]);

  await users[0].change({ consents: { analytics: false } });
  await eraseAccount(world.runtime, users[1].id);
  expect(reportCsv(await ask("analyst", "04-19", "04-25"))).toBe(reportCsv(report));
  const oneDay = await ask("analyst", "04-21", "04-21");
  expect({ ...oneDay, filters: report.filters }).toEqual(report);
  const admins = await ask("admin", "04-19", "04-25");
  expect(admins.wellbeing).toEqual(report.wellbeing);
  expect(admins.engagement.activeUsers).toEqual({ state: "plain", value: 28 });
});

test("personas are told apart, whatever their number of levels, and a user of two is one user", async () => {
  goTo("04-27T10:00");
  const ana = await readPersona("personas/ana");
  const levels = [...ana.definition.levels, ana.definition.levels[0]];
  await savePersona(world.runtime.db, { ...ana, definition: { ...ana.definition, slug: "bia", levels } });
  const user = await join();
  await say(user);
  const person = await getPerson(world.runtime.db, user.id);
  Object.assign(
    user.conversation,
    await openConversation({ ...world.runtime, now: world.clock.now() }, person, "bia"),
  );
  await say(user);
  await say(user);
  await user.reach(11);
  goTo("05-03T00:00");

  const [all, hers, others] = [
    values(await ask("admin", "04-27")),
    values(await ask("admin", "04-27", "04-27", "bia")),
    values(await ask("admin", "04-27", "04-27", "ana")),
  ];
  expect(all.engagement).toEqual({ activeUsers: 1, messages: 3, sittings: 1 });
  expect(all.levels.at(-1)).toMatchObject({ level: 11, name: null, users: 1 });
  expect(hers.engagement).toEqual({ activeUsers: 1, messages: 2, sittings: 0 });
  expect(hers.levels[0]).toMatchObject({ name: levels[0].name, users: 0, reached: 1 });
  expect(others.levels.at(-1)).toMatchObject({ level: 10, reached: 0 });
  expect(all.budget.scopes).toBe(2);
  // Those of the week before are still at Ana's first level.
  const firstLevel = async (persona) =>
    (await ask("analyst", "04-27", "04-27", persona)).levels[0].users.state;
  expect([await firstLevel("ana"), await firstLevel("bia")]).toEqual(["noised", "hidden"]);
});
