import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { beforeEach, expect, test } from "vitest";
import { DAY } from "../lib/config/clock.ts";
import { readRetention } from "../lib/config/schedules.ts";
import { applyRetention } from "../lib/privacy/retention.ts";
import { markWarningRead, missedWarning } from "../lib/privacy/retention-rule.ts";
import { eventually, useWorld } from "./world.ts";

// The runtime's own sweep follows the defaults. The tests run theirs under the rule that they name.
const world = useWorld();
const STRICT = {
  PERTO_RETENTION_GUEST_DAYS: "20",
  PERTO_RETENTION_ACCOUNT_DAYS: "60",
  PERTO_RETENTION_WARNING_DAYS: "7",
};
const delivered = [];

beforeEach(async () => {
  await world.runtime.db.deleteFrom("users").execute();
  delivered.length = 0;
});

function sweep(env) {
  const settings = { ...world.runtime.settings, retention: readRetention(env) };
  return applyRetention({ ...world.runtime, settings }, async (...warning) => void delivered.push(warning));
}

/** Perto runs once after each of these numbers of days. */
async function pass(env, ...gaps) {
  for (const days of gaps) {
    world.clock.advance(days * DAY);
    await sweep(env);
  }
}

const daily = (days) => Array(days).fill(1);

const call = (path, body, headers = {}) =>
  world.runtime.auth.handle(`${world.runtime.settings.url}/api/auth/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...headers },
    body: body && JSON.stringify(body),
  });

async function arrive(kind) {
  const credentials = { email: `${randomUUID()}@example.org`, password: "correct horse", name: "" };
  const response = await (kind === "guest"
    ? call("sign-in/anonymous", {})
    : call("sign-up/email", credentials));
  const cookie = response.headers.getSetCookie()[0].split(";")[0];
  return { id: (await response.json()).user.id, cookie, credentials };
}

async function stateOf({ id }) {
  const row = await world.runtime.db
    .selectFrom("users")
    .leftJoin("lastUses", "userId", "id")
    .select("warnedAt")
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) return "erased";
  return row.warnedAt ? "warned" : "kept";
}

const statesOf = (...people) => Promise.all(people.map(stateOf));

test("by default a guest is warned only once their cookie has expired, and a registered user never", async () => {
  const [guest, member] = [await world.join(), await arrive("member")];
  await guest.say("see you some day");
  await world.settle();
  await pass({}, 90, 309);
  expect(await statesOf(guest, member)).toEqual(["kept", "kept"]);
  await pass({}, 1, ...daily(29));
  expect(await statesOf(guest, member)).toEqual(["warned", "kept"]);
  await pass({}, 1);
  expect(await statesOf(guest, member)).toEqual(["erased", "kept"]);
  expect(await world.runtime.db.selectFrom("messages").select("id").execute()).toEqual([]);
});

test("each kind of user has their own days, and an admin is never erased, even if made one after the warning", async () => {
  const people = [await arrive("guest"), await arrive("member"), await arrive("member")];
  await pass(STRICT, 19);
  expect(await statesOf(...people)).toEqual(["kept", "kept", "kept"]);
  await pass(STRICT, 1);
  expect(delivered).toEqual([[people[0].id, new Date(world.clock.now().getTime() + 7 * DAY)]]);
  await pass(STRICT, ...daily(40));
  expect(await statesOf(...people)).toEqual(["erased", "warned", "warned"]);
  await world.runtime.db.updateTable("users").set({ role: "admin" }).where("id", "=", people[2].id).execute();
  await pass(STRICT, ...daily(7));
  expect(await statesOf(...people)).toEqual(["erased", "erased", "kept"]);
});

test.for(
  Object.entries({
    "a page": ({ cookie }) => world.runtime.auth.identify(new Headers({ cookie })),
    "an API key": ({ key }) => world.runtime.auth.identify(new Headers({ "x-api-key": key })),
    "renewing the session": ({ cookie }) => call("get-session", undefined, { cookie }),
    "signing in": ({ credentials }) => call("sign-in/email", credentials),
  }),
)(
  "%s on the last day cancels the warning, and its date is kept until they have read it",
  async ([_, use]) => {
    const { db, auth } = world.runtime;
    const member = await arrive("member");
    const key = await auth.keys.create(new Headers({ cookie: member.cookie }), "script");
    await pass(STRICT, 60);
    const warnedAt = world.clock.now();
    await pass(STRICT, ...daily(6));
    await call("sign-in/email", { ...member.credentials, password: "someone else's guess" });
    expect([await stateOf(member), await missedWarning(db, member.id)]).toEqual(["warned", null]);

    await use({ ...member, key });
    await pass(STRICT, 1);
    await use({ ...member, key });
    await pass(STRICT, 59);
    expect([await stateOf(member), await missedWarning(db, member.id)]).toEqual(["kept", warnedAt]);
    await markWarningRead(db, member.id);
    expect(await missedWarning(db, member.id)).toBeNull();
  },
);

test("turning the rule on, or off and on again, gives a whole warning period", async () => {
  const member = await arrive("member");
  await pass({}, 1000);
  await pass(STRICT, 0, ...daily(6));
  expect(await stateOf(member)).toBe("warned");
  await pass({}, 1);
  expect(await stateOf(member)).toBe("kept");
  await pass(STRICT, 0, ...daily(6));
  expect(await stateOf(member)).toBe("warned");
  await pass(STRICT, 1);
  expect(await stateOf(member)).toBe("erased");
});

test("days on which Perto was off do not count, and after a long outage the warning starts again", async () => {
  const guest = await arrive("guest");
  await pass(STRICT, 20, ...daily(6), 365);
  expect([await stateOf(guest), delivered.length]).toEqual(["warned", 2]);
  await pass(STRICT, 5, 5, 5, 0, 0, 5, 5, 5);
  expect(await stateOf(guest)).toBe("warned");
  await pass(STRICT, 5);
  expect(await stateOf(guest)).toBe("erased");
});

test("instances that sweep together warn each of many once, counting from when they first saw them", async () => {
  const { db } = world.runtime;
  await sql`insert into perto.users (name, email, email_verified, is_anonymous, created_at, updated_at)
    select '', n || '@example.org', false, true, '2020-01-01', '2020-01-01' from generate_series(1, 450) n`.execute(
    db,
  );
  const together = async (days) => {
    world.clock.advance(days * DAY);
    await Promise.all([sweep(STRICT), sweep(STRICT), sweep(STRICT)]);
    return (await db.selectFrom("users").select("id").execute()).length;
  };
  await together(0);
  expect(delivered).toEqual([]);
  for (const days of [20, ...daily(6)]) expect(await together(days)).toBe(450);
  expect([delivered.length, new Set(delivered.map(([id]) => id)).size]).toEqual([450, 450]);

  await sql`update perto.users set role = 'admin' where email not like '1_@%'`.execute(db);
  expect(await together(1)).toBe(440);
  expect(world.logLines.filter((line) => JSON.parse(line).error)).toEqual([]);
});

test("a server sweeps by itself, under its settings", async () => {
  const guest = await arrive("guest");
  world.clock.advance(20 * DAY);
  await world.restart(STRICT);
  await eventually(async () => expect(await stateOf(guest)).toBe("warned"));
});
