import { hash, randomUUID } from "node:crypto";
import { cp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { asFile, withLore } from "../../test/cards.ts";
import { allTables, tablesMentioning } from "../../test/catalog.ts";
import { joinWithHistory, withEmbedder } from "../../test/rich-history.ts";
import { hostRoom } from "../../test/rooms.ts";
import { gate } from "../../test/scripted-model.ts";
import { scratchFolder } from "../../test/storage.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { recordAudit } from "../accounts/audit.ts";
import { countGuess } from "../accounts/guesses.ts";
import { offerAdminClaim } from "../accounts/invitations.ts";
import { getPerson } from "../accounts/people.ts";
import { makeResetLink } from "../accounts/reset-links.ts";
import { DAY, later } from "../config/clock.ts";
import { openConversation } from "../messages/conversations.ts";
import { importCard } from "../persona/cards/import-card.ts";
import { createLink } from "../rooms/links.ts";
import { eraseAccount, eraseRelationship, sweepAfterErasures } from "./erase.ts";
import { readErasures } from "./erasure-list.ts";
import { exportAccount } from "./export/export.ts";
import { holdingsOf } from "./holdings.ts";
import { letGoOfErased } from "./leftovers.ts";

const world = useWorld(withEmbedder);

// A new table needs a line here. One that holds a person's data also needs `joinWithHistory` to fill it.
const HOLDS = {
  "perto.activity_days": "relationship",
  "perto.activity_trails": "relationship",
  "perto.api_keys": "account",
  // Append-only. It keeps the bare id of someone whom staff acted on: see docs/accounts.md.
  "perto.audit_log": "ids",
  "perto.claim_vectors": "relationship",
  "perto.claims": "relationship",
  "perto.consents": "account",
  "perto.conversations": "relationship",
  "perto.credentials": "account",
  "perto.disclosures": "relationship",
  "perto.events": "relationship",
  "perto.extractions": "relationship",
  "perto.guesses": "account",
  "perto.instance_settings": "nobody",
  "perto.invitations": "nobody",
  "perto.key_holders": "nobody",
  "perto.key_rotation": "nobody",
  "perto.keys": "account",
  "perto.last_uses": "account",
  "perto.lifted_age_locks": "nobody",
  "perto.members": "relationship",
  "perto.message_vectors": "relationship",
  "perto.messages": "relationship",
  "perto.page_vectors": "nobody",
  "perto.pages": "account",
  "perto.password_resets": "account",
  "perto.personas": "account",
  "perto.profiles": "account",
  "perto.rate_limits": "account",
  "perto.reactions": "relationship",
  "perto.referrals": "nobody",
  "perto.reflection_cursors": "relationship",
  "perto.relationships": "relationship",
  "perto.releases": "nobody",
  "perto.replies": "relationship",
  "perto.retractions": "relationship",
  "perto.room_links": "room",
  "perto.room_members": "room",
  "perto.rooms": "room",
  "perto.scheduled_tasks": "nobody",
  "perto.sessions": "account",
  "perto.sittings": "account",
  "perto.staff_requests": "account",
  "perto.summaries": "relationship",
  "perto.thread_notes": "relationship",
  "perto.trust_events": "relationship",
  "perto.two_factors": "account",
  "perto.unlisted_erasures": "nobody",
  "perto.usage_days": "account",
  "perto.users": "account",
  "perto.verifications": "account",
  "perto.wellbeing_days": "relationship",
  "pgboss.bam": "nobody",
  "pgboss.instance": "nobody",
  "pgboss.job": "relationship",
  "pgboss.job_dependency": "nobody",
  "pgboss.queue": "nobody",
  "pgboss.queue_stats": "nobody",
  "pgboss.schedule": "nobody",
  "pgboss.subscription": "nobody",
  "pgboss.version": "nobody",
  "pgboss.warning": "nobody",
  "supabase_migrations.schema_migrations": "nobody",
};

const holding = (...kinds) =>
  Object.keys(HOLDS)
    .filter((table) => kinds.includes(HOLDS[table]))
    .sort();
const mentioning = async (...marks) => (await tablesMentioning(world.runtime.db, marks)).sort();
const filesDir = () => world.runtime.settings.storage.folder;
const person = (user) => getPerson(world.runtime.db, user.id);
const meetAgain = async (user) =>
  openConversation({ ...world.runtime, now: world.clock.now() }, await person(user), "ana");

/** With no runner, or it would be done and gone before it could be seen. */
async function leaveJobWaiting({ conversation }) {
  const { db, jobs } = world.runtime;
  await world.settle();
  await jobs.stopWorking();
  onTestFinished(() => world.restart());
  await jobs.enqueue(db, "reflect", conversation.id);
}

function callAuth(path, body, headers = {}) {
  const { auth, settings } = world.runtime;
  const init = { method: "POST", body: JSON.stringify(body) };
  return auth.handle(`${settings.url}/api/auth/${path}`, {
    ...init,
    headers: { "content-type": "application/json", ...headers },
  });
}

/** Gives a guest a password, a session from an address, an API key, one-time secrets and a wrong guess. */
async function register(user, email, address) {
  const { db } = world.runtime;
  await callAuth("sign-up/email", { email: `x${email}`, password: "correct horse", name: "" });
  await sql`update perto.credentials set user_id = ${user.id}, account_id = ${user.id}
    where user_id = (select id from perto.users where email = ${`x${email}`})`.execute(db);
  await db.deleteFrom("users").where("email", "=", `x${email}`).execute();
  await db.updateTable("users").set({ email, isAnonymous: false }).where("id", "=", user.id).execute();
  const from = { "x-forwarded-for": address };
  const signedIn = await callAuth("sign-in/email", { email, password: "correct horse" }, from);
  const cookie = signedIn.headers.getSetCookie()[0].split(";")[0];
  const { key } = await (await callAuth("api-key/create", { name: "script" }, { ...from, cookie })).json();
  await sql`insert into perto.verifications (identifier, value, expires_at, created_at, updated_at)
    values ('reset-password:abc', ${user.id}, now(), now(), now())`.execute(db);
  await callAuth("two-factor/enable", { password: "correct horse" }, { ...from, cookie });
  await makeResetLink(db, "", user.id, { hours: 1, mostPerHour: null }, world.clock.now());
  await countGuess(db, { email, kind: "password" }, world.clock.now());
  return [new Headers({ cookie }), new Headers({ "x-api-key": key })];
}

test("every table of every schema is classified", async () => {
  expect((await allTables(world.runtime.db)).sort()).toEqual(Object.keys(HOLDS).sort());
});

test("erasing an account leaves nothing of it in any table, cache or file, and takes nothing of another's", async () => {
  const [user, other] = [await joinWithHistory(world), await world.join({ name: "Ben" })];
  await other.say("I live in Porto");
  const card = asFile(withLore([{ keys: ["bees"], content: "Marisol keeps bees." }]));
  await importCard(world.runtime, { id: user.id, locale: "en", isAdmin: false }, card);
  const host = await hostRoom(world, user, "Mari");
  await host.act(createLink);
  await host.say("Ana, I live in Braga");
  await world.restart({ PERTO_RATE_LIMITS: "on" });
  onTestFinished(() => world.restart());
  const { runtime } = world;
  const signIns = await register(user, "marisol@example.org", "203.0.113.7");
  const marks = [
    user.id,
    user.conversation.id,
    user.conversation.key.id,
    host.room.id,
    "Marisol",
    "marisol@",
    hash("sha256", "marisol@example.org"),
    "203.0.113.7",
  ];
  const [targetId, at] = [user.id, world.clock.now()];
  await recordAudit(runtime.db, { actorId: other.id, action: "request_made", targetId }, at);
  const request = { kind: "erase", requesterId: other.id, targetId, expiresAt: later(at, DAY) };
  await runtime.db.insertInto("staffRequests").values(request).execute();
  const cached = () => [runtime.memory.episodes, runtime.memory.facts].map((cache) => cache.cachedIds());
  await user.search({ q: "Rex" });
  await exportAccount(runtime, await person(user));
  await leaveJobWaiting(user);
  const others = [await other.transcript(), await other.facts(), await other.relationship()];

  expect(await mentioning(...marks)).toEqual(holding("account", "relationship", "room", "ids"));
  for (const ids of cached()) expect(ids).toContain(user.conversation.id);
  for (const headers of signIns) expect(await runtime.auth.identify(headers)).toBe(user.id);
  expect(await runtime.files.list("exports")).toHaveLength(1);

  await eraseAccount(runtime, user.id);

  expect(cached().flat()).not.toContain(user.conversation.id);
  expect(await runtime.files.list("exports")).toEqual([]);
  for (const headers of signIns) expect(await runtime.auth.identify(headers)).toBeNull();
  // The count of guesses from their address runs out its minute, and goes with the next sweep.
  const limits = await sql`update perto.rate_limits set last_request = last_request - 60001
    where key like '203.0.113.7%' returning key`.execute(runtime.db);
  expect(limits.rows.map(({ key }) => key.split("|")[1]).sort()).toEqual([
    "/sign-in/email",
    "/two-factor/enable",
  ]);
  expect(await mentioning(...marks)).toEqual(["perto.audit_log", "perto.rate_limits"]);
  await sweepAfterErasures(runtime);
  expect(await mentioning(user.id)).toEqual(holding("ids"));
  expect(await mentioning(...marks.slice(1))).toEqual([]);
  expect(await runtime.files.list("erasures")).toContain(`2027-03-10_account_${user.id}`);
  expect([await other.transcript(), await other.facts(), await other.relationship()]).toEqual(others);
});

test("erasing a relationship takes its rows and its key, keeps the account, and the next is a first meeting", async () => {
  const user = await joinWithHistory(world);
  const { id, key } = user.conversation;
  await leaveJobWaiting(user);
  expect(await mentioning(id, key.id)).toEqual([...holding("relationship"), "perto.keys"].sort());

  expect(await eraseRelationship(world.runtime, user.id, "ana")).toBe(id);
  expect(await mentioning(id, key.id)).toEqual([]);
  expect(await eraseRelationship(world.runtime, user.id, "ana")).toBeNull();
  expect(await person(user)).toMatchObject({ name: "Marisol", adult: true });
  expect(await world.runtime.memory.facts.list(await meetAgain(user))).toEqual([]);
});

test("a reply under way is cut off, and neither it nor a word of protest is written", async () => {
  const user = await world.join();
  const rest = gate();
  world.model.next("Let me think. ", rest, "Please don't go.");
  const { message } = await user.send("I have something to tell you");
  const followed = user.replyTo(message.id).catch(() => null);
  await eventually(() => expect(world.model.requests).toHaveLength(1));

  await eraseAccount(world.runtime, user.id);
  await eventually(() => expect(world.runtime.activity.live.has(user.conversation.id)).toBe(false));
  rest.open();
  await followed;
  await sweepAfterErasures(world.runtime);
  expect(await mentioning(user.id, user.conversation.id)).toEqual([]);
  expect(world.model.requests).toHaveLength(1);
});

test("the sweep takes what another instance's erasure, or work under way, left here", async () => {
  const user = await world.join();
  const { db, memory } = world.runtime;
  await user.say("I live in Porto");
  await leaveJobWaiting(user);
  await db.deleteFrom("users").where("id", "=", user.id).execute();
  expect(memory.episodes.cachedIds()).toContain(user.conversation.id);

  await letGoOfErased(world.runtime);
  await sweepAfterErasures(world.runtime);
  expect([...memory.episodes.cachedIds(), ...memory.facts.cachedIds()]).not.toContain(user.conversation.id);
  expect(await mentioning(user.conversation.id)).toEqual([]);
});

test("the last admin is told so and can go, and a new one can then be made", async () => {
  const { db } = world.runtime;
  const [first, second] = [await world.join(), await world.join()];
  await db.updateTable("users").set({ role: "admin" }).where("id", "in", [first.id, second.id]).execute();
  expect((await holdingsOf(db, await person(second))).isLastAdmin).toBe(false);
  await eraseAccount(world.runtime, first.id);
  expect((await holdingsOf(db, await person(second))).isLastAdmin).toBe(true);
  await eraseAccount(world.runtime, second.id);
  expect(await offerAdminClaim(db, world.clock.now())).toEqual(expect.any(String));
});

test("with the storage down an erasure stands, and is listed once it is back", async () => {
  const user = await world.join();
  await eraseAccount(world.runtime, (await world.join()).id);
  await rename(filesDir(), `${filesDir()}.away`);
  await writeFile(filesDir(), "not a folder");
  await eraseAccount(world.runtime, user.id);
  await eraseAccount(world.runtime, randomUUID());
  expect(await mentioning(user.id)).toEqual(["perto.unlisted_erasures"]);

  await rm(filesDir());
  await rename(`${filesDir()}.away`, filesDir());
  await sweepAfterErasures(world.runtime);
  expect(await mentioning(user.id)).toEqual([]);
  expect(await readdir(join(filesDir(), "erasures"))).toContain(`2027-03-10_account_${user.id}`);
});

test("erasures from before the files were moved to another folder still count", async () => {
  const user = await world.join();
  await eraseAccount(world.runtime, user.id);
  const { settings } = world.runtime;
  const storage = { ...settings.storage, folder: join(settings.dataDir, "elsewhere") };
  expect((await readErasures({ ...world.runtime, settings: { ...settings, storage } })).account).toContain(
    user.id,
  );
});

test("a restored backup brings nobody back, and spares what began afterwards", {
  tags: "pglite",
}, async () => {
  const [leaves, restarts, stays] = [await world.join(), await world.join(), await world.join()];
  for (const user of [leaves, restarts, stays]) await user.say("I live in Porto");
  const backups = await scratchFolder();
  onTestFinished(backups.remove);
  const { dataDir } = world.runtime.settings;
  const whileStopped = async (work) => {
    await world.runtime.close();
    await work();
    world.runtime = await world.open();
  };
  const backUp = (name) => whileStopped(() => cp(dataDir, join(backups.path, name), { recursive: true }));
  const restore = (name) =>
    whileStopped(async () => {
      await rm(join(dataDir, "database"), { recursive: true });
      await cp(join(backups.path, name), dataDir, { recursive: true });
    });

  await backUp("before");
  await eraseAccount(world.runtime, leaves.id);
  await eraseRelationship(world.runtime, restarts.id, "ana");
  const again = await meetAgain(restarts);
  await backUp("after");

  await restore("before");
  expect(world.logLines.join()).toContain('"accounts":1,"relationships":1');
  expect(await mentioning(leaves.id, leaves.conversation.id, restarts.conversation.id)).toEqual([]);
  expect((await person(restarts)).adult).toBe(true);
  expect(await stays.transcript()).toContain("I live in Porto");

  await restore("after");
  expect((await meetAgain(restarts)).id).toBe(again.id);
});
