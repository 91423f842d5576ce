import { randomUUID } from "node:crypto";
import fs, { readFile, rename, rm, stat, symlink, writeFile } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import * as fc from "fast-check";
import { sql } from "kysely";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { DAY } from "../lib/config/clock.ts";
import { readSettings } from "../lib/config/settings.ts";
import { openDatabase } from "../lib/db/database.ts";
import { migrate } from "../lib/db/migrate.ts";
import { createLog } from "../lib/telemetry/log.ts";
import { announceHolder, HOLDER_LEASE, removeHolder } from "../lib/vault/holders.ts";
import { readKeyStatus } from "../lib/vault/key-status.ts";
import {
  advanceRotation,
  announceKeys,
  requestDueRotations,
  requestRotation,
} from "../lib/vault/rotate-keys.ts";
import { takeUpMasterKey } from "../lib/vault/rotate-master.ts";
import { createConversationKey, openConversationKey, openVault } from "../lib/vault/vault.ts";
import { readyStorage } from "./storage.ts";

const [OLD, NEW] = ["aa", "bb"].map((byte) => byte.repeat(32));
const log = createLog("silent");
const secrets = new Map();
let time = Date.parse("2027-03-10T15:00:00Z");
const clock = { now: () => new Date(time) };
let [storage, database, db, keyFile] = [];

beforeAll(async () => {
  storage = await readyStorage();
  database = await openDatabase(readSettings(storage.env), log);
  db = database.db;
  keyFile = join(storage.env.PERTO_DATA_DIR, "master.key");
  await migrate(db, "supabase/migrations");
});
beforeEach(async () => {
  for (const table of ["users", "keys", "keyRotation", "keyHolders"]) await db.deleteFrom(table).execute();
  await rm(keyFile, { force: true });
  secrets.clear();
});
afterAll(async () => {
  await database.close();
  await storage.remove();
});

/** What a server does with its keys as it starts. `beside` is an instance that is still running. */
async function start(env = {}, beside = undefined) {
  const settings = readSettings({ ...storage.env, ...env });
  await db.deleteFrom("keyHolders").execute();
  const vault = await openVault(db, settings, clock.now());
  if (beside) await announceHolder(db, beside.vault.holderId, beside.vault.masters.listed[0].id, clock.now());
  return { db, clock, log, settings, vault };
}

async function addConversation({ vault }, userId = randomUUID()) {
  await sql`insert into perto.users (id, name, email, email_verified, created_at, updated_at)
    values (${userId}, '', ${`${userId}@example.org`}, false, ${clock.now()}, ${clock.now()}) on conflict do nothing`.execute(
    db,
  );
  const id = await db.transaction().execute((trx) => createConversationKey(trx, vault, userId));
  secrets.set(id, (await openConversationKey(db, vault, id)).secret);
  return userId;
}

async function populated(env = {}) {
  const server = await start(env);
  await addConversation(server, await addConversation(server));
  await addConversation(server);
  return server;
}

async function expectAllOpen({ vault }) {
  for (const [id, secret] of secrets)
    expect((await openConversationKey(db, vault, id)).secret).toEqual(secret);
}

async function rotate(server, rotation) {
  await requestRotation(server, rotation);
  await advanceRotation(server);
}

const keyLines = async () => (await readFile(keyFile, "utf8")).trim().split("\n");
const userKeyIds = async () =>
  (await db.selectFrom("keys").select("id").where("kind", "=", "user").execute()).map(({ id }) => id);
const FINISHED = { master: { left: 0, waitingFor: null }, users: { left: 0 } };

/** Runs `work` in a process that dies at its nth query or file operation, with a write left half done. True if it died. */
async function dyingAt(step, server, work) {
  let taken = 0;
  const take = () => {
    if (taken++ >= step)
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC", syscall: "write" });
  };
  const probe = await fs.open(import.meta.filename);
  await probe.close();
  const operations = [
    [fs, "open"],
    [fs, "rename"],
    [fs, "rm"],
    [Object.getPrototypeOf(probe), "sync"],
    [Object.getPrototypeOf(probe), "writeFile"],
  ];
  const spies = operations.map(([owner, name]) => {
    const real = owner[name];
    return vi.spyOn(owner, name).mockImplementation(async function (...args) {
      if (name === "writeFile" && taken === step) await real.call(this, args[0].slice(0, 40));
      take();
      return real.apply(this, args);
    });
  });
  syncBuiltinESMExports();
  const plugin = {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      take();
      return result;
    },
  };
  await work({ ...server, db: db.withPlugin(plugin) }).catch((error) => {
    if (taken <= step) throw error;
  });
  for (const spy of spies) spy.mockRestore();
  syncBuiltinESMExports();
  return taken > step;
}

test.for(["master", "users"])(
  "a rotation (%s) that dies at any step loses nothing, and resumes at the next start",
  async (rotation) => {
    let server = await populated();
    const { instance } = server.vault;
    const outcomes = new Set();
    for (let step = 0, died = true; died; step++) {
      const [lines, ids] = [await keyLines(), await userKeyIds()];
      died = await dyingAt(step, server, (dying) => rotate(dying, rotation));
      server = await start();
      await expectAllOpen(server);
      const { master, users } = await readKeyStatus(server);
      outcomes.add(master.waitingFor === null ? master.left + users.left : "written");

      await advanceRotation(server);
      await expectAllOpen(server);
      expect(await readKeyStatus(server)).toMatchObject(FINISHED);
      expect((await keyLines()).slice(-lines.length)).toEqual(lines);
      const kept = (await userKeyIds()).filter((id) => ids.includes(id));
      expect(rotation === "users" && (!died || users.left > 0) ? [0] : [0, 2]).toContain(kept.length);
    }
    expect(outcomes).toEqual(new Set(rotation === "master" ? [0, 1, 2, "written"] : [0, 1, 2]));
    expect(server.vault.instance).toEqual(instance);
    await expectAllOpen(await start({ PERTO_MASTER_KEY: (await keyLines())[0] }));
  },
);

test("rotations that pile up unfinished, among newcomers, all end with the newest key alone opening everything", async () => {
  let server = await populated();
  const crashes = fc.tuple(fc.constantFrom("master", "users"), fc.nat(45), fc.boolean());
  for (const [rotation, step, someoneJoins] of await fc.sample(crashes, { seed: 1, numRuns: 30 })) {
    await dyingAt(step, server, (dying) => rotate(dying, rotation));
    server = await start();
    if (someoneJoins) await addConversation(server);
    await expectAllOpen(server);
  }
  await advanceRotation(server);
  await expectAllOpen(await start({ PERTO_MASTER_KEY: (await keyLines())[0] }));
});

test("a first start that dies at any step is simply made again", async () => {
  const settings = readSettings(storage.env);
  for (let step = 0, died = true; died; step++) {
    await db.deleteFrom("keys").execute();
    await rm(keyFile, { force: true });
    died = await dyingAt(step, {}, (dying) => openVault(dying.db, settings, clock.now()));
    await start();
    expect(await keyLines()).toHaveLength(1);
  }
});

test("two instances rotate side by side while conversations are being made", async () => {
  const one = await populated();
  const other = await start({}, one);
  const owners = [await addConversation(one), await addConversation(other)];
  for (let round = 0; round < 8; round++) {
    await requestRotation(one, "master");
    await Promise.all([one, other].map(announceKeys));
    await Promise.all([
      ...[one, other].map((server) => rotate(server, "users")),
      ...[one, other].flatMap((server) =>
        [undefined, ...owners].map((owner) => addConversation(server, owner)),
      ),
    ]);
  }
  await expectAllOpen(one);
  expect(await keyLines()).toHaveLength(9);
  await expectAllOpen(await start({ PERTO_MASTER_KEY: (await keyLines())[0] }));
});

test("a new key in PERTO_MASTER_KEY is not used until every running instance lists it first", async () => {
  const behind = await populated({ PERTO_MASTER_KEY: OLD });
  await expect(requestRotation(behind, "master")).rejects.toMatchObject({
    detail: expect.stringContaining("(new,old)"),
  });
  const ahead = await start({ PERTO_MASTER_KEY: `${NEW},${OLD}` }, behind);
  await advanceRotation(ahead);
  await addConversation(ahead);
  await expectAllOpen(behind);
  expect((await readKeyStatus(ahead)).master.waitingFor).toBe(1);

  await removeHolder(db, behind.vault.holderId);
  await takeUpMasterKey(db, ahead.vault, clock.now());
  await expect(start({ PERTO_MASTER_KEY: NEW })).rejects.toThrow(/unfinished rotation.*Add the missing key/);
  await advanceRotation(ahead);
  expect((await readKeyStatus(ahead)).listed.map(({ seals }) => seals)).toEqual([4, 0]);
  await expectAllOpen(await start({ PERTO_MASTER_KEY: NEW }));
  await expect(start({ PERTO_MASTER_KEY: OLD })).rejects.toThrow("PERTO_MASTER_KEY is not the key");
});

test("an instance that crashed holds up a rotation only for its lease, and one that lacks the key seals nothing", async () => {
  const silent = await populated({ PERTO_MASTER_KEY: OLD });
  const ahead = await start({ PERTO_MASTER_KEY: `${NEW},${OLD}` }, silent);
  time += HOLDER_LEASE;
  await advanceRotation(ahead);
  await expect(addConversation(silent)).rejects.toMatchObject({ code: "MASTER_KEY_MISSING" });
  await expectAllOpen(await start({ PERTO_MASTER_KEY: NEW }));
});

test("today's key file opens an older backup, and an older file is refused with what to do", async () => {
  const server = await populated();
  const [backup, oldFile] = [await db.selectFrom("keys").selectAll().execute(), await readFile(keyFile)];
  for (const rotation of ["master", "users", "master"]) await rotate(server, rotation);
  const newFile = await readFile(keyFile);
  expect((await stat(keyFile)).mode & 0o077).toBe(0);

  await writeFile(keyFile, oldFile);
  await expect(start()).rejects.toThrow(/is not the key.*Restore the newest copy/);
  await writeFile(keyFile, newFile);
  await db.deleteFrom("keys").execute();
  await db
    .insertInto("keys")
    .values(backup.map(({ holderId: _, ...row }) => row))
    .execute();
  const restored = await start();
  await expectAllOpen(restored);
  await advanceRotation(restored);
  await expectAllOpen(await start({ PERTO_MASTER_KEY: (await keyLines())[0] }));
});

test.for([
  ["lost", null],
  ["emptied", ""],
  ["cut short", OLD.slice(9)],
  ["replaced", NEW],
])(
  "a key file that is %s stops a rotation and a start, is left alone, and breaks no running server",
  async ([_, content]) => {
    const server = await populated();
    const before = await db.selectFrom("keys").selectAll().execute();
    await (content === null ? rm(keyFile) : writeFile(keyFile, content));
    await expect(requestRotation(server, "master")).rejects.toMatchObject({ code: "key_file_unusable" });
    await advanceRotation(server).catch((error) => expect(error.name).toBe("StartError"));
    await expect(start()).rejects.toThrow(keyFile);
    expect(await readFile(keyFile, "utf8").catch(() => null)).toBe(content);
    expect(await db.selectFrom("keys").selectAll().execute()).toEqual(before);
    await addConversation(server);
    await expectAllOpen(server);
  },
);

test("a key file that is a link is written where it points", async () => {
  const server = await populated();
  await rename(keyFile, `${keyFile}.elsewhere`);
  await symlink(`${keyFile}.elsewhere`, keyFile);
  await rotate(server, "master");
  expect((await readFile(`${keyFile}.elsewhere`, "utf8")).trim().split("\n")).toHaveLength(2);
});

test("one damaged key holds up nobody else's rotation, and is still counted as left", async () => {
  const server = await populated();
  const ownerId = await addConversation(server, "00000000-0000-4000-8000-000000000001");
  await sql`update perto.keys set sealed_key = sealed_key || '\\x00'::bytea where kind = 'user' and owner_id = ${ownerId}`.execute(
    db,
  );
  await rotate(server, "users");
  expect((await readKeyStatus(server)).users).toMatchObject({ count: 3, left: 1 });
});

test("the schedule rotates each kind of key when it is due, once however many instances ask", async () => {
  const server = await populated({ PERTO_ROTATE_MASTER_KEY_DAYS: "90", PERTO_ROTATE_USER_KEYS_DAYS: "30" });
  async function after(days) {
    time += days * DAY;
    await Promise.all([requestDueRotations(server), requestDueRotations(server)]);
    await advanceRotation(server);
    const { userGeneration } = await db.selectFrom("keyRotation").selectAll().executeTakeFirstOrThrow();
    return [(await keyLines()).length - 1, userGeneration];
  }
  expect([await after(29), await after(1), await after(59), await after(1), await after(0)]).toEqual([
    [0, 0],
    [0, 1],
    [0, 2],
    [1, 2],
    [1, 2],
  ]);
  expect(await readKeyStatus(server)).toMatchObject(FINISHED);
  await expectAllOpen(server);
});
