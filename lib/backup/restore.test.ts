import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import {
  backUpTo,
  everythingIn,
  masterKeyIn,
  OF_RUNNING_PROCESSES,
  restoreWith,
  withDatabase,
} from "../../test/backups.ts";
import { allTables } from "../../test/catalog.ts";
import { withEmbedder } from "../../test/rich-history.ts";
import { contentsOf, expectToGoOn, expectWorkDone, fillInstall, leaveWork } from "../../test/rich-install.ts";
import { gate } from "../../test/scripted-model.ts";
import { emptyStorage, scratchFolder } from "../../test/storage.ts";
import { useWorld } from "../../test/world.ts";
import { readSettings } from "../config/settings.ts";
import { applyNext, readMigrations } from "../db/migrate.ts";
import { eraseAccount } from "../privacy/erase.ts";
import { openVault } from "../vault/vault.ts";
import { backUp } from "./back-up.ts";
import { backupFile } from "./file.ts";
import { checkBackup } from "./restore.ts";
import { keptTables } from "./snapshot.ts";

const world = useWorld(withEmbedder);
const inFolder = (name) => join(world.storage.env.PERTO_DATA_DIR, name);
const restoreOn = (env, ...words) => restoreWith(env, world.clock.now(), ...words);
const userIds = async () =>
  (await world.runtime.db.selectFrom("users").select("id").execute()).map(({ id }) => id);

let install = {};
beforeAll(async () => {
  install = await fillInstall(world);
});

/** Stops the world's instance, and backs up its database. Gives all that the database holds. */
async function stopAndBackUp(env, file) {
  await world.runtime.close();
  return withDatabase(env, async (db) => {
    await backUpTo({ db, settings: readSettings(env), clock: world.clock }, file);
    return everythingIn(db);
  });
}

test("a backup takes every table, in whatever schema, but for those that are made again", async () => {
  const { db } = world.runtime;
  const kept = (await keptTables(db)).map(({ name }) => `perto.${name}`);
  // Jobs are worked out from the data, and the migrations are named in the header.
  const left = (await allTables(db)).filter((name) => !kept.includes(name) && !name.startsWith("pgboss."));
  expect(left).toEqual([...OF_RUNNING_PROCESSES, "supabase_migrations.schema_migrations"]);
});

// With TEST_DATABASE_URL the way leads from a server to the embedded database and back.
test("an install moves to a new machine's embedded database and back, whole, and goes on each time", async () => {
  const home = world.storage.env;
  const folder = await scratchFolder();
  onTestFinished(folder.remove);
  const away = { PERTO_DATA_DIR: folder.path, DATABASE_URL: "", PERTO_MASTER_KEY: masterKeyIn(home) };
  const leaver = await world.join();
  await eraseAccount(world.runtime, leaver.id);
  const seen = await contentsOf(world, install);
  expect(seen).toMatchObject({
    role: "admin",
    level: 3,
    room: expect.arrayContaining(["Clarice, de novo."]),
  });

  const before = await stopAndBackUp(home, inFolder("out.backup"));
  for (const table of ["message_vectors", "claims", "summaries", "room_members", "audit_log", "consents"])
    expect(before[`perto.${table}`], table).not.toEqual([]);
  expect(statSync(inFolder("out.backup")).mode & 0o777).toBe(0o600);
  expect(await restoreOn(away, inFolder("out.backup"))).toMatch(/^Restored 2 accounts and \d+ messages/);
  expect(await withDatabase(away, everythingIn)).toEqual(before);
  expect(readdirSync(join(folder.path, "files/erasures"))).toEqual([`2027-03-10_account_${leaver.id}`]);
  world.runtime = await world.open({ ...away, PERTO_SHUTDOWN_GRACE: "0" });
  expect(await contentsOf(world, install)).toEqual(seen);
  await expectToGoOn(world, install);

  await leaveWork(world, install);
  const after = await stopAndBackUp(away, inFolder("back.backup"));
  await expect(restoreOn(home, inFolder("back.backup"))).rejects.toThrow("holds 2 accounts. Add --replace");
  expect(await withDatabase(home, everythingIn)).toEqual(before);
  await restoreOn(home, inFolder("back.backup"), "--replace");
  expect(await withDatabase(home, everythingIn)).toEqual(after);
  world.runtime = await world.open();
  await expectWorkDone(world, install);
  await expectToGoOn(world, install, "Azeitona");
  await expect(world.runtime.db.deleteFrom("auditLog").execute()).rejects.toThrow("append-only");
});

test("chat goes on during a backup, which holds the moment at which it began", async () => {
  const user = await world.join();
  const { rows } = await sql`select count(*)::integer from perto.messages`.execute(world.runtime.db);
  const [begun, chatted, file] = [gate(), gate(), backupFile(inFolder("slow.backup"))];
  async function write(chunks) {
    begun.open();
    await chatted;
    await file.write(chunks);
  }
  const made = backUp(world.runtime, { ...file, write });
  await begun;
  expect((await user.say("are you still there?")).reply.status).toBe("done");
  await eraseAccount(world.runtime, (await world.join()).id);
  chatted.open();
  await made;
  expect((await checkBackup(world.runtime.settings, file)).rows.get("messages")).toBe(rows[0].count);
});

test("a running instance and a failed restore leave all as it was, and whoever was erased since stays erased", async () => {
  const { env } = world.storage;
  const [listed, unlisted] = [await world.join(), await world.join()];
  await sql`create table perto.zz_notes (id serial)`.execute(world.runtime.db);
  await sql`insert into perto.zz_notes default values`.execute(world.runtime.db);
  await sql`alter table perto.users add column note text`.execute(world.runtime.db);
  await backUpTo(world.runtime, inFolder("odd.backup"));
  await eraseAccount(world.runtime, listed.id);
  await expect(restoreOn(env, inFolder("odd.backup"), "--replace")).rejects.toThrow("Perto is running on");

  const storageDown = { put: () => Promise.reject(new Error("down")) };
  await world.runtime.close();
  const before = await withDatabase(env, async (db) => {
    await eraseAccount({ ...world.runtime, db, files: storageDown }, unlisted.id);
    return everythingIn(db);
  });
  await expect(restoreOn(env, inFolder("odd.backup"), "--replace")).rejects.toThrow(
    /^Nothing was restored: The backup has perto.users.note, .* Add --skip-unknown/,
  );
  expect(await withDatabase(env, everythingIn)).toEqual(before);

  expect(await restoreOn(env, inFolder("odd.backup"), "--replace", "--skip-unknown")).toMatch(
    "Left out, and still in the backup: perto.users.note, perto.zz_notes.",
  );
  world.runtime = await world.open();
  expect((await userIds()).filter((id) => [install.ownerId, listed.id, unlisted.id].includes(id))).toEqual([
    install.ownerId,
  ]);
});

test("a wrong or missing key, a damaged file and a newer release's are refused before anything is made", async () => {
  const file = inFolder("refused.backup");
  await backUpTo(world.runtime, file);
  await expect(backUpTo(world.runtime, file)).rejects.toThrow("is already there");
  await expect(backUpTo(world.runtime, inFolder("no/such"))).rejects.toThrow("there is no folder");
  await sql`insert into supabase_migrations.schema_migrations values ('99990101000000')`.execute(
    world.runtime.db,
  );
  await backUpTo(world.runtime, inFolder("newer.backup"));
  await sql`delete from supabase_migrations.schema_migrations where version like '9999%'`.execute(
    world.runtime.db,
  );
  writeFileSync(inFolder("short.backup"), readFileSync(file).subarray(0, -1));
  const bytes = readFileSync(file);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(inFolder("damaged.backup"), bytes);

  const bare = { PERTO_DATA_DIR: inFolder("new") };
  const [key, other] = [masterKeyIn(world.storage.env), randomBytes(32).toString("hex")];
  const keyed = { ...bare, PERTO_MASTER_KEY: `${other},${key}` };
  await expect(restoreOn(bare, file)).rejects.toThrow("Put your copy of master.key at");
  await expect(restoreOn({ ...bare, PERTO_MASTER_KEY: other }, file)).rejects.toThrow("Add the missing key");
  await expect(restoreOn(keyed, inFolder("short.backup"))).rejects.toThrow("is cut short");
  // The changed byte may be part of a length.
  await expect(restoreOn(keyed, inFolder("damaged.backup"))).rejects.toThrow(/is (damaged|cut short)/);
  await expect(restoreOn(keyed, "package.json")).rejects.toThrow("is not a backup made by Perto");
  await expect(restoreOn(keyed, file, "--check", "--replace")).rejects.toThrow("Usage:");
  await expect(restoreOn(keyed, inFolder("newer.backup"))).rejects.toThrow("is from a newer release");
  await expect(restoreOn(keyed, inFolder("none.backup"))).rejects.toThrow("There is no file");
  await expect(restoreOn(keyed, file, "--force")).rejects.toThrow("Usage:");
  expect(await restoreOn(keyed, file, "--check")).toMatch("It is whole");
  expect(existsSync(bare.PERTO_DATA_DIR)).toBe(false);
});

test("an older release's backup is restored at its own migration, and then migrated", async () => {
  const [old, fresh] = [await emptyStorage(), await emptyStorage()];
  onTestFinished(() => Promise.all([old.remove(), fresh.remove()]));
  const migrations = await readMigrations("supabase/migrations");
  const beforeRooms = migrations.filter(({ version }) => version < "20261230000001");
  const settings = readSettings(old.env);
  await withDatabase(old.env, async (db) => {
    while (await db.transaction().execute((trx) => applyNext(trx, beforeRooms)));
    await openVault(db, settings, world.clock.now());
    await sql`insert into perto.personas values (${randomUUID()}, 'ana', 'r', 'null')`.execute(db);
    await backUpTo({ db, settings, clock: world.clock }, inFolder("old.backup"));
  });

  const env = { ...fresh.env, PERTO_MASTER_KEY: masterKeyIn(old.env) };
  expect(await restoreOn(env, inFolder("old.backup"))).toMatch("from an older release");
  const found = await withDatabase(env, everythingIn);
  expect(found.migrations).toEqual(migrations.map(({ version }) => version));
  expect(found["perto.personas"].map(JSON.parse)).toMatchObject([{ slug: "ana", state: "bundled" }]);
});
