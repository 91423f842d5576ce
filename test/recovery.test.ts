import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { sql } from "kysely";
import { URI } from "otpauth";
import { afterAll, beforeEach, expect, test } from "vitest";
import { changeProfile } from "../lib/accounts/people.ts";
import { ADMIN } from "../lib/commands/admin.ts";
import { explain } from "../lib/commands/command.ts";
import { DAY, HOUR, MINUTE } from "../lib/config/clock.ts";
import { readRetention } from "../lib/config/schedules.ts";
import { eraseAccount } from "../lib/privacy/erase.ts";
import { applyRetention } from "../lib/privacy/retention.ts";
import { linkIn, refusal, startMailServer } from "./mail-server.ts";
import { eventually, useWorld } from "./world.ts";

const SITE = "https://chat.example.org";
const [OLD, NEW] = ["correct horse", "battery staple"];

const smtp = await startMailServer();
afterAll(() => smtp.close());
const world = useWorld(() => ({
  ...smtp.env,
  PERTO_URL: SITE,
  PERTO_SIGNUP: "open",
  PERTO_RATE_LIMITS: "on",
  PERTO_OPERATOR_CONTACT: "Noor, at the front desk",
}));
beforeEach(async () => {
  await world.runtime.mail?.drain();
  Object.assign(smtp, { inbox: [], hangs: false, refuseConnection: () => null, refuseRecipient: () => null });
});

let clients = 0;

/** Each call comes from a client address of its own, unless it names one. */
async function call(path, body, headers = {}) {
  clients++;
  const response = await world.runtime.auth.handle(`${SITE}/api/auth/${path}`, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      "x-forwarded-for": `10.0.${clients >> 8}.${clients & 255}`,
      ...headers,
    },
    body: JSON.stringify(body),
  });
  const cookie = response.headers
    .getSetCookie()
    .map((each) => each.split(";")[0])
    .join("; ");
  return { status: response.status, body: await response.json(), cookie };
}

async function member(profile = {}) {
  const email = `${randomUUID()}@example.org`;
  const { body, cookie } = await call("sign-up/email", { email, password: OLD, name: "Buy pills" });
  await changeProfile(world.runtime.db, body.user.id, { adult: true, ...profile }, world.clock.now());
  return { id: body.user.id, email, cookie };
}

async function enrol({ cookie }) {
  const { body } = await call("two-factor/enable", { password: OLD }, { cookie });
  const verified = await call(
    "two-factor/verify-totp",
    { code: URI.parse(body.totpURI).generate() },
    { cookie },
  );
  expect(verified.status).toBe(200);
}

const ask = (email, headers = {}) => call("request-password-reset", { email }, headers);
const signIn = ({ email }, password) => call("sign-in/email", { email, password });
const whoIs = (headers) => world.runtime.auth.identify(new Headers(headers));
const tokenIn = (text) => linkIn(text).split("/").at(-1);
const rowsOf = async (query) => (await query.execute(world.runtime.db)).rows;

async function reset(token, newPassword = NEW) {
  const { body } = await call("reset-password", { token, newPassword });
  return body.code ?? "done";
}

async function mailedToken({ email }) {
  await ask(email);
  await world.runtime.mail.drain();
  return tokenIn(smtp.mailTo(email).at(-1).text);
}

test("everyone gets the same answer before any lookup, and only an account gets mail, in its language", async () => {
  const [ada, bia, guest] = [await member(), await member({ locale: "pt" }), await world.join()];
  const [{ email: madeUp }] = await rowsOf(sql`select email from perto.users where id = ${guest.id}`);
  const forged = { host: "evil.example", "x-forwarded-host": "evil.example" };
  const emails = [` ${ada.email.toUpperCase()} `, bia.email, "nobody@example.org", madeUp];
  const answers = await Promise.all(emails.map((email) => ask(email, forged)));
  expect(answers).toEqual(emails.map(() => ({ status: 200, body: { status: true }, cookie: "" })));
  expect((await ask("not an address")).status).toBe(400);
  await world.runtime.mail.drain();

  expect(smtp.inbox).toHaveLength(2);
  const [[english], [portuguese]] = [smtp.mailTo(ada.email), smtp.mailTo(bia.email)];
  expect([english.subject, portuguese.subject]).toEqual([
    "Choose a new Perto password",
    "Escolha uma nova senha do Perto",
  ]);
  expect(linkIn(english.text)).toMatch(/^https:\/\/chat\.example\.org\/reset\/[\w-]{32}$/);
  expect(english.text).toContain("Noor, at the front desk");
  expect(JSON.stringify(english)).not.toMatch(/pills|evil/);

  const token = tokenIn(english.text);
  const stored = JSON.stringify(await rowsOf(sql`select link::text from perto.password_resets link`));
  expect(stored).toContain(ada.id);
  for (const secret of [token, Buffer.from(token).toString("hex"), ada.email])
    expect(stored + world.logLines).not.toContain(secret);

  // With the look-up held back and the mail never sent, the answer still comes.
  const { mail } = world.runtime;
  const held = [];
  mail.post = (write) => held.push(write);
  const linksBefore = await rowsOf(sql`select * from perto.password_resets order by user_id`);
  const answer = await ask(ada.email).finally(() => delete mail.post);
  expect([answer.status, held.length]).toEqual([200, 1]);
  expect(await rowsOf(sql`select * from perto.password_resets order by user_id`)).toEqual(linksBefore);
});

test("a link works once even in a race, ends only its owner's sessions and keys, and is followed by a notice", async () => {
  const [ada, ben] = [await member(), await member()];
  const ways = [];
  for (const { cookie } of [ada, ben])
    ways.push(
      { cookie },
      { "x-api-key": await world.runtime.auth.keys.create(new Headers({ cookie }), "script") },
    );
  const token = await mailedToken(ada);
  expect([await reset(token, "short"), await reset(token, "x".repeat(129)), await reset("\0")]).toEqual([
    "PASSWORD_TOO_SHORT",
    "PASSWORD_TOO_LONG",
    "INVALID_TOKEN",
  ]);
  expect(await Promise.all(ways.map(whoIs))).toEqual([ada.id, ada.id, ben.id, ben.id]);

  const rivals = ["first rival", "second rival", "third rival"];
  const results = await Promise.all(rivals.map((password) => reset(token, password)));
  expect(results.toSorted()).toEqual(["INVALID_TOKEN", "INVALID_TOKEN", "done"]);
  expect(await Promise.all(ways.map(whoIs))).toEqual([null, null, ben.id, ben.id]);
  expect((await signIn(ada, OLD)).status).toBe(401);
  expect((await signIn(ada, rivals[results.indexOf("done")])).status).toBe(200);
  await world.runtime.mail.drain();
  expect(smtp.inbox.slice(1).map(({ subject }) => subject)).toEqual(["Your Perto password was changed"]);
});

test("a link is voided by a newer one, an hour, a change of password and an erasure", async () => {
  const ada = await member();
  const [older, newer] = [await mailedToken(ada), await mailedToken(ada)];
  // The length is checked after the link, so this tells a live link without spending it.
  const isLive = async (token) => (await reset(token, "short")) === "PASSWORD_TOO_SHORT";
  world.clock.advance(HOUR - 1);
  expect([await isLive(older), await isLive(newer)]).toEqual([false, true]);
  world.clock.advance(1);
  expect(await isLive(newer)).toBe(false);

  const beforeChange = await mailedToken(ada);
  expect(await isLive(beforeChange)).toBe(true);
  await call("change-password", { currentPassword: OLD, newPassword: NEW }, { cookie: ada.cookie });
  expect(await isLive(beforeChange)).toBe(false);

  const beforeErasure = await mailedToken(ada);
  await eraseAccount(world.runtime, ada.id);
  await call("sign-up/email", { email: ada.email, password: OLD, name: "" });
  expect(await isLive(beforeErasure)).toBe(false);
  expect(await rowsOf(sql`select from perto.password_resets where user_id = ${ada.id}`)).toEqual([]);
});

test("an account gets three links an hour, of which the last works, and a client asks five times a minute", async () => {
  const ada = await member();
  const flood = await Promise.all(Array.from({ length: 6 }, () => ask(ada.email)));
  await world.runtime.mail.drain();
  expect([new Set(flood.map(({ status }) => status)), smtp.inbox.length]).toEqual([new Set([200]), 3]);
  const states = await Promise.all(smtp.inbox.map(({ text }) => reset(tokenIn(text), "short")));
  expect(states.toSorted()).toEqual(["INVALID_TOKEN", "INVALID_TOKEN", "PASSWORD_TOO_SHORT"]);
  world.clock.advance(HOUR);
  expect(await reset(await mailedToken(ada))).toBe("done");

  const statuses = [];
  for (let n = 0; n < 6; n++)
    statuses.push((await ask(`${n}@example.org`, { "x-forwarded-for": "10.9.9.9" })).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
});

test("a reset lifts the wait after wrong passwords, and leaves the second step standing", async () => {
  const ada = await member();
  await enrol(ada);
  for (let n = 0; n < 5; n++) await signIn(ada, "a wrong guess");
  expect((await signIn(ada, OLD)).status).toBe(429);
  const done = await call("reset-password", { token: await mailedToken(ada), newPassword: NEW });
  expect([done.status, await whoIs({ cookie: done.cookie })]).toEqual([200, null]);
  const { body, cookie } = await signIn(ada, NEW);
  expect([body.twoFactorRedirect, await whoIs({ cookie })]).toEqual([true, null]);
});

test("a warning of erasure runs only once it is mailed, or its address is known to be dead", async () => {
  const { db } = world.runtime;
  await db.deleteFrom("users").execute();
  const bia = await member({ locale: "pt", timeZone: "America/Sao_Paulo" });
  const [dead, full, relayed, analyst] = [await member(), await member(), await member(), await member()];
  const people = { bia, dead, full, relayed, analyst, guest: await world.join() };
  await db.updateTable("users").set({ role: "analyst" }).where("id", "=", analyst.id).execute();
  const retention = readRetention({
    PERTO_RETENTION_GUEST_DAYS: "20",
    PERTO_RETENTION_ACCOUNT_DAYS: "20",
    PERTO_RETENTION_WARNING_DAYS: "7",
  });
  async function leftAfter(...gaps) {
    for (const gap of gaps) {
      world.clock.advance(gap);
      await applyRetention({ ...world.runtime, settings: { ...world.runtime.settings, retention } });
    }
    const ids = (await db.selectFrom("users").select("id").execute()).map(({ id }) => id);
    return Object.keys(people).filter((name) => ids.includes(people[name].id));
  }
  const days = (count) => Array(count).fill(DAY);

  smtp.connections = 0;
  smtp.refuseConnection = () => refusal(421, "Down for repairs");
  expect(await leftAfter(20 * DAY, MINUTE, ...days(7))).toEqual([
    "bia",
    "dead",
    "full",
    "relayed",
    "analyst",
  ]);
  expect(smtp.connections).toBe(8);

  smtp.refuseConnection = () => null;
  smtp.refuseRecipient = (address) =>
    ({
      [dead.email]: refusal(550, "5.1.1 No such user"),
      [full.email]: refusal(452, "4.2.2 Mailbox full"),
      [relayed.email]: refusal(550, "5.7.1 Relaying denied"),
    })[address];
  await leftAfter(HOUR);
  const day = new Date(world.clock.now().getTime() + 7 * DAY).toLocaleDateString("pt-BR", {
    dateStyle: "long",
    timeZone: "America/Sao_Paulo",
  });
  expect(await leftAfter(...days(6))).toHaveLength(5);
  expect(await leftAfter(DAY)).toEqual(["full", "relayed", "analyst"]);
  expect(smtp.inbox).toMatchObject([
    { recipients: [bia.email], text: expect.stringContaining(`a partir de ${day}`) },
  ]);
});

async function command(program, ...words) {
  const hours = Math.max(0, Math.floor((world.clock.now().getTime() - Date.now()) / HOUR));
  const env = {
    ...world.storage.env,
    PERTO_ENV_FILE: "",
    PERTO_URL: SITE,
    PERTO_CLOCK_OFFSET_HOURS: String(hours),
  };
  const args = ["--liftoff-only", `bin/${program}.ts`, ...words];
  return promisify(execFile)(process.execPath, args, { env }).then(
    ({ stdout }) => stdout,
    ({ code, stderr }) => `exit ${code}: ${stderr}`,
  );
}

test("the operator's commands work beside a server and without one, and each change is audited", async () => {
  await world.runtime.db.deleteFrom("users").execute();
  const [{ since }] = await rowsOf(sql`select coalesce(max(seq), 0) as since from perto.audit_log`);
  const [ada, ben] = [await member(), await member()];
  await enrol(ada);
  expect(
    await Promise.all([
      command("admin", "role", ` ${ada.email.toUpperCase()} `, "admin"),
      command("admin", "reset-link", "nobody@example.org"),
      command("keys", "rotate", "users"),
    ]),
  ).toEqual([
    `${ada.email} is now an admin.\n`,
    'exit 1: No account has the e-mail "nobody@example.org".\n',
    expect.stringContaining("Users' keys"),
  ]);

  // The rest go without a process each, which takes a second to start.
  const admin = (...words) => ADMIN.read(words)?.(world.runtime).catch(explain) ?? "usage";
  for (const words of [[], ["role", ada.email, "owner"], ["reset-link"], ["staff", "all"]])
    expect(admin(...words)).toBe("usage");
  expect(await admin("clear-two-step", ben.email)).toBe(`${ben.email} does not have two-step sign-in on.`);
  expect(await whoIs({ cookie: ben.cookie })).toBe(ben.id);
  expect(await admin("role", ada.email, "user")).toContain("Perto needs an admin");
  expect(await admin("role", ada.email, "admin")).toContain("is already an admin");
  expect(await admin("staff")).toBe(`${ada.email}  admin    two-step on`);
  expect(await admin("clear-two-step", ada.email)).toContain("Two-step sign-in is off");

  // A mail server that hangs holds up neither the request nor the shutdown.
  Object.assign(smtp, { hangs: true, connections: 0 });
  expect((await ask(ben.email)).status).toBe(200);
  await eventually(() => expect(smtp.connections).toBe(1));
  await world.runtime.close();
  const printed = await command("admin", "reset-link", ada.email);
  world.runtime = await world.open({ SMTP_URL: "", PERTO_MAIL_FROM: "" });

  expect((await ask(ada.email)).body.code).toBe("RESET_PASSWORD_DISABLED");
  expect(linkIn(printed)).toContain(`${SITE}/reset/`);
  world.clock.advance(22 * HOUR);
  expect(await reset(tokenIn(printed))).toBe("done");
  expect(await whoIs({ cookie: (await signIn(ada, NEW)).cookie })).toBe(ada.id);
  expect(
    await rowsOf(sql`select action, target_id from perto.audit_log
      where seq > ${since} and actor_id is null order by action`),
  ).toEqual([
    { action: "keys_rotated", targetId: null },
    { action: "reset_link_made", targetId: ada.id },
    { action: "role_changed", targetId: ada.id },
    { action: "second_factor_cleared", targetId: ada.id },
  ]);
});
