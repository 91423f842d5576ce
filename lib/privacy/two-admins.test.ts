import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { beforeEach, expect, test } from "vitest";
import { tablesMentioning } from "../../test/catalog.ts";
import { useWorld } from "../../test/world.ts";
import { adminIds } from "../accounts/admins.ts";
import { recordAudit } from "../accounts/audit.ts";
import { findAccounts } from "../accounts/directory.ts";
import {
  admit,
  claimAdmin,
  createInvitation,
  inviteSomeone,
  listInvitations,
  revokeInvitation,
} from "../accounts/invitations.ts";
import { auditAbout, listAudit } from "../accounts/read-audit.ts";
import { setRole } from "../accounts/roles.ts";
import { signSomeoneOut } from "../accounts/sign-someone-out.ts";
import { countAwaiting, listRequests } from "../accounts/waiting-requests.ts";
import { DAY, MINUTE } from "../config/clock.ts";
import { eraseAccount, sweepAfterErasures } from "./erase.ts";
import { readErasures } from "./erasure-list.ts";
import { answerRequest, changeRole, eraseSomeone } from "./two-admins.ts";

const world = useWorld();
const db = () => world.runtime.db;
const now = () => world.clock.now();

async function register(role = "user", values = {}) {
  const id = randomUUID();
  const account = { id, role, name: "", email: `${randomUUID()}@example.org`, emailVerified: false };
  await db()
    .insertInto("users")
    .values({ ...account, createdAt: now(), updatedAt: now(), ...values })
    .execute();
  return id;
}

const cast = (...roles) => Promise.all(roles.map((role) => register(role)));
const codeOf = (work) => work.catch((error) => error.code ?? Promise.reject(error));
const change = (...args) => codeOf(changeRole(world.runtime, ...args));
const erase = (...args) => codeOf(eraseSomeone(world.runtime, ...args));
const answer = (...args) => codeOf(answerRequest(world.runtime, ...args).then(() => "done"));
const waiting = async () =>
  (await db().selectFrom("staffRequests").select("id").execute()).map(({ id }) => id);
const roleOf = async (id) =>
  (await db().selectFrom("users").select("role").where("id", "=", id).executeTakeFirst())?.role;
const audit = (query, timeZone = "UTC") => listAudit(db(), { q: "", page: 1, ...query }, timeZone);
/** Oldest first. */
const logOf = async (id) => (await audit({ q: id })).items.map(({ action }) => action).reverse();
const noStaff = () => db().updateTable("users").set({ role: "user" }).where("role", "!=", "user").execute();

beforeEach(async () => {
  await noStaff();
  await db().deleteFrom("staffRequests").execute();
});

test("an only admin acts at once, but not on a guest's role or session, nor to leave no admin", async () => {
  const [ada, ben] = await cast("admin", "user");
  const guest = await world.join();
  await guest.say("hello");

  expect(await change(ada, guest.id, "analyst")).toBe("guest_has_no_role");
  expect(await codeOf(signSomeoneOut(db(), ada, guest.id, now()))).toBe("guest_stays_signed_in");
  expect(await change(ada, ada, "user")).toBe("last_admin");
  expect(await codeOf(setRole(db(), { actorId: null, userId: ada, role: "analyst" }, now()))).toBe(
    "last_admin",
  );
  expect(await erase(ada, ada)).toBe("own_account");
  expect(await erase(ben, guest.id)).toBe("admin_required");
  expect(await logOf(ada)).toEqual([]);

  await world.settle();
  expect(await erase(ada, guest.id)).toBe("done");
  const mentioning = await tablesMentioning(db(), [guest.id, guest.conversation.id]);
  // A reflection that is just ending may queue another, which the sweep removes.
  expect(mentioning.filter((table) => table !== "pgboss.job")).toEqual(["perto.audit_log"]);
  expect((await readErasures(world.runtime)).account).toContain(guest.id);
  expect(await erase(ada, guest.id)).toBe("account_gone");
  expect(await change(ada, ben, "admin")).toBe("done");
  expect(await logOf(ada)).toEqual(["account_erased", "role_changed"]);
});

test("with two admins, erasing and giving or taking the role each wait for the other", async () => {
  const [ada, ben, cy, dee] = await cast("admin", "admin", "user", "user");
  expect(await change(ada, cy, "analyst")).toBe("done");

  for (const [ask, target, before, after] of [
    [(by) => erase(by, dee), dee, "user", undefined],
    [(by) => change(by, cy, "admin"), cy, "analyst", "admin"],
    [(by) => change(by, cy, "user"), cy, "admin", "user"],
  ]) {
    expect(await ask(ada)).toBe("requested");
    expect([await ask(ada), await ask(ben)]).toEqual(["already_requested", "already_requested"]);
    const [id] = await waiting();
    expect(await answer(ada, id, "approve")).toBe("other_admin_required");
    expect(await answer(ben, id, "withdraw")).toBe("other_admin_required");
    expect([await countAwaiting(db(), ada, now()), await countAwaiting(db(), ben, now())]).toEqual([0, 1]);
    expect(await roleOf(target)).toBe(before);

    expect(await answer(ben, id, "approve")).toBe("done");
    expect(await roleOf(target)).toBe(after);
    expect(await answer(ben, id, "approve")).toBe("request_ended");
  }
  expect((await audit({ q: dee })).items).toMatchObject([
    { action: "account_erased", actor: { id: ada }, target: { isErased: true, email: null } },
    { action: "request_approved", actor: { id: ben } },
    { action: "request_made", actor: { id: ada }, detail: { kind: "erase" } },
  ]);
});

test("a request can be withdrawn or declined, but not by its target while another admin could decide", async () => {
  const [ada, ben] = await cast("admin", "admin");
  const askThen = async (by, what) => {
    await change(ada, ben, "user");
    return answer(by, (await waiting())[0], what);
  };
  expect([await askThen(ada, "withdraw"), await askThen(ben, "decline")]).toEqual(["done", "done"]);
  const cy = await register("admin");
  expect([await askThen(ben, "decline"), await askThen(cy, "decline")]).toEqual([
    "other_admin_required",
    "done",
  ]);
  expect(await roleOf(ben)).toBe("admin");
  expect((await logOf(ben)).filter((action) => action !== "request_made")).toEqual([
    "request_withdrawn",
    "request_declined",
    "request_declined",
  ]);
});

test("a request lapses after seven days, and is void once its requester or its target has gone", async () => {
  const [ada, ben, cy, dee, eve] = await cast("admin", "admin", "user", "user", "user");
  await erase(ada, cy);
  const [id] = await waiting();
  world.clock.advance(7 * DAY - MINUTE);
  expect(await erase(ada, cy)).toBe("already_requested");
  world.clock.advance(MINUTE);
  expect(await listRequests(db(), ben, now())).toEqual([]);
  expect(await answer(ben, id, "approve")).toBe("request_ended");
  await sweepAfterErasures(world.runtime);
  expect(await logOf(cy)).toEqual(["request_made", "request_lapsed"]);

  await change(ada, dee, "admin");
  await eraseAccount(world.runtime, dee);
  expect(await logOf(dee)).toEqual(["request_made", "request_voided"]);

  // Getting the role back does not bring the request back.
  await erase(ada, eve);
  expect(await change(ada, ada, "user")).toBe("done");
  await change(ben, ada, "admin");
  expect(await waiting()).toEqual([]);

  await erase(ada, eve);
  await eraseAccount(world.runtime, ada);
  expect(await logOf(eve)).toEqual(["request_made", "request_voided", "request_made", "request_voided"]);
  expect((await logOf(ada)).at(-1)).toBe("staff_left");
});

test("a link for claiming the role is no way to a second admin", async () => {
  const [ada, ben] = await cast("user", "user");
  const before = await createInvitation(db(), "admin", now());
  await setRole(db(), { actorId: null, userId: ada, role: "admin" }, now());
  expect(await admit(db(), before, ["admin"], now())).toBe(false);
  expect(await claimAdmin(db(), await createInvitation(db(), "admin", now()), ben, now())).toBe(false);
});

// PGlite runs one transaction at a time. On a Postgres server these fail without the lock.
test("admins who act at the same moment act once, and never leave no admin", async () => {
  for (let round = 0; round < 5; round++) {
    await noStaff();
    const [ada, ben, cy, dee, eve, fay] = await cast("admin", "admin", "admin", "user", "user", "user");
    await erase(ada, dee);
    const [id] = await waiting();
    const approvals = await Promise.all([ben, cy].map((by) => answer(by, id, "approve")));
    expect(approvals.sort()).toEqual(["done", "request_ended"]);
    expect(await logOf(dee)).toEqual(["request_made", "request_approved", "account_erased"]);

    await change(cy, cy, "user");
    await Promise.all([change(ada, ben, "user"), change(ben, ada, "user")]);
    const requests = await listRequests(db(), ada, now());
    await Promise.all(requests.map(({ id, target }) => answer(target.id, id, "approve")));
    const left = await adminIds(db());
    expect(left).toHaveLength(1);

    const grants = await Promise.all([eve, fay].map((to) => change(left[0], to, "admin")));
    expect(grants.sort()).toEqual(["done", "requested"]);
    const steps = await Promise.all((await adminIds(db())).map((each) => change(each, each, "user")));
    expect(steps.sort()).toEqual(["done", "last_admin"]);
    await db().deleteFrom("staffRequests").execute();
  }
});

test("the log refuses to be changed, and an action that cannot be logged does not happen", async () => {
  const [ada, ben] = await cast("admin", "user");
  const run = (text) => sql.raw(text).execute(db());
  for (const statement of [
    "update perto.audit_log set action = ''",
    "delete from perto.audit_log",
    "truncate perto.audit_log",
  ])
    await expect(run(statement)).rejects.toThrow(/append-only/);

  await run("alter table perto.audit_log add constraint is_full check (false) not valid");
  const codes = [
    await change(ada, ben, "admin"),
    await erase(ada, ben),
    await codeOf(inviteSomeone(db(), ada, now())),
  ];
  await run("alter table perto.audit_log drop constraint is_full");
  expect(codes).toEqual(["23514", "23514", "23514"]);
  expect(await roleOf(ben)).toBe("user");
  expect(await listInvitations(db(), now())).toEqual([]);
});

test("the log keeps one view of the dashboard a day, filters by the reader's days, and exports nobody else", async () => {
  const [ada, ben] = [await register("admin", { email: "augusta@example.org" }), await register()];
  for (const [actorId, at] of [
    [ada, "2031-01-01T02:59:59Z"],
    [ada, "2031-01-01T23:59:59Z"],
    [ada, "2031-01-02T03:00:00Z"],
    [ben, "2031-01-02T03:00:00Z"],
  ])
    await recordAudit(db(), { actorId, action: "dashboard_viewed" }, new Date(at));
  await change(ada, ben, "analyst");
  const count = async (query, timeZone) => (await audit(query, timeZone)).total;
  expect(await count({ q: "AUGUSTA" })).toBe(3);
  expect(await count({ q: "augusta", topic: "dashboard" })).toBe(2);
  expect(await count({ from: "2031-01-01", to: "2031-01-01" })).toBe(1);
  expect(await count({ from: "2031-01-01", to: "2031-01-01" }, "America/Sao_Paulo")).toBe(0);
  expect(await count({ from: "2031-01-02" }, "America/Sao_Paulo")).toBe(2);

  expect(await auditAbout(db(), ben)).toEqual([
    { at: expect.any(Date), action: "dashboard_viewed", by: "you", to: null, detail: {} },
    { at: now(), action: "role_changed", by: "staff", to: "you", detail: { from: "user", to: "analyst" } },
  ]);
  expect(JSON.stringify(await auditAbout(db(), ada))).not.toContain(ben);
  expect(await tablesMentioning(db(), ["augusta"])).toEqual(["perto.users"]);
});

test("an invitation is listed until it is used, revoked or expired", async () => {
  const ada = await register("admin");
  const open = async () => (await listInvitations(db(), now())).map(({ id }) => id);
  const revoke = (id) => codeOf(revokeInvitation(db(), ada, id, now()));
  const used = await inviteSomeone(db(), ada, now());
  const [usedId] = await open();
  await admit(db(), used, ["user"], now());
  expect(await revoke(usedId)).toBe("link_invalid");

  const revoked = await inviteSomeone(db(), ada, now());
  await revoke((await open())[0]);
  expect(await admit(db(), revoked, ["user"], now())).toBe(false);

  await inviteSomeone(db(), ada, now());
  expect(await open()).toHaveLength(1);
  world.clock.advance(7 * DAY);
  expect(await open()).toEqual([]);
  expect(await logOf(ada)).toEqual([
    "invitation_made",
    "invitation_made",
    "invitation_revoked",
    "invitation_made",
  ]);
});

test("accounts are found by address, name or id, a page at a time", async () => {
  await sql`insert into perto.users (name, email, email_verified, created_at, updated_at)
    select 'Crowd', n || '@crowd.example', false, ${now()}, ${now()} from generate_series(1, 60) as n`.execute(
    db(),
  );
  const id = await register("analyst", { name: "Ângela 100%", email: "angie@example.org" });
  const guest = await register("user", { isAnonymous: true, email: "made-up@example.org" });
  const find = (q, more) => findAccounts(db(), { q, kind: "all", page: 1, ...more });
  const idsOf = async (q, more) => (await find(q, more)).items.map((account) => account.id);

  for (const q of ["ANGIE@", "ângela", "%", id, id.slice(0, 8).toUpperCase()])
    expect(await idsOf(q), q).toEqual([id]);
  for (const q of ["made-up", "_", "\\", "' or true --"]) expect(await idsOf(q), q).toEqual([]);
  expect((await find("", { kind: "staff" })).items).toEqual([
    {
      id,
      name: "Ângela 100%",
      email: "angie@example.org",
      role: "analyst",
      signedUpOn: now().toISOString().slice(0, 10),
      hasSecondFactor: false,
      isErased: false,
    },
  ]);
  expect((await find(guest, { kind: "guests" })).items).toMatchObject([{ email: null }]);
  expect(await idsOf(guest, { kind: "registered" })).toEqual([]);

  const pages = await Promise.all([1, 2, 3].map((page) => idsOf("crowd", { page })));
  expect([pages.map(({ length }) => length), new Set(pages.flat()).size]).toEqual([[25, 25, 10], 60]);
  expect(await find("crowd", { page: 99 })).toMatchObject({ page: 3, pages: 3, total: 60 });
});
