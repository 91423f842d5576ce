import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backUpTo, masterKeyIn, restoreWith } from "../../test/backups.ts";
import { emptyStorage } from "../../test/storage.ts";
import { SECRET_KEY, startStorageServer } from "../../test/storage-server.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { DAY, HOUR } from "../config/clock.ts";
import { readSettings } from "../config/settings.ts";
import { scrape } from "../conversation/scrape.ts";
import { eraseAccount } from "../privacy/erase.ts";
import { openFiles } from "../storage/open-files.ts";
import { describeLastBackup, lastBackupAt } from "./last.ts";
import { installOf } from "./names.ts";
import { backUpIfDue } from "./schedule.ts";

// Its own instance has the schedule off, so the tests decide when it runs.
const world = useWorld();

async function scheduled(more) {
  const env = { ...world.storage.env, PERTO_BACKUP_HOURS: "24", PERTO_BACKUP_KEEP: "2", ...more };
  const settings = readSettings(env);
  return { env, services: { ...world.runtime, settings, files: await openFiles(settings.storage) } };
}

test("it is on by default only for the embedded database, and a wrong setting is named", () => {
  expect(readSettings({}).backups.schedule).toEqual({ everyHours: 24, keep: 7 });
  expect(readSettings({ DATABASE_URL: "postgres://db" }).backups.schedule).toBeNull();
  expect(() => readSettings({ PERTO_BACKUP_KEEP: "0" })).toThrow("PERTO_BACKUP_KEEP");
  expect(() => readSettings({ PERTO_BACKUP_HOURS: "daily" })).toThrow("PERTO_BACKUP_HOURS");
});

test("a backup is due by what the folder holds, and only a good new one pushes out an old one of its own", async () => {
  const dataDir = world.storage.env.PERTO_DATA_DIR;
  const folder = join(dataDir, "elsewhere");
  const { services } = await scheduled({ PERTO_BACKUP_DIR: folder });
  const own = (stamp, ending = "") =>
    `perto-${stamp}Z-${installOf(services.vault.instance.id)}${ending}.backup`;
  const others = ["notes.txt", "perto-2020-01-01T000000Z-00000000.backup", own("2099-01-01T000000")];
  mkdirSync(folder);
  for (const name of [...others, `${own("2027-03-09T000000")}.0badf00d.partial`])
    writeFileSync(join(folder, name), "");
  const made = () => readdirSync(folder).filter((name) => ![...others, "erasures"].includes(name));
  const after = async (ms) => {
    world.clock.advance(ms);
    await backUpIfDue(services);
    return made();
  };

  expect(await after(0), "with nobody to back up").toEqual([expect.stringMatching(/partial$/)]);
  const reported = async () =>
    /^perto_last_backup_timestamp_seconds (\d+)/m.exec(await scrape(services))?.[1];
  expect(await reported()).toBeUndefined();
  const user = await world.join();
  await world.join();
  expect(await reported()).toBe("0");
  expect(await after(0)).toEqual([own("2027-03-10T150000")]);
  expect(await reported()).toBe(String(world.clock.now() / 1000));
  await eraseAccount(world.runtime, user.id);
  expect(await after(23 * HOUR)).toHaveLength(1);
  expect(readdirSync(join(folder, "erasures"))).toEqual([`2027-03-10_account_${user.id}`]);
  await backUpTo(services);
  expect(await after(HOUR)).toHaveLength(3);

  renameSync(join(dataDir, "master.key"), join(dataDir, "lost.key"));
  await expect(after(3 * DAY)).rejects.toThrow("needs master key");
  renameSync(join(dataDir, "lost.key"), join(dataDir, "master.key"));
  expect(made()).toHaveLength(3);
  expect(await describeLastBackup(services.settings, world.clock.now())).toEqual({
    text: expect.stringContaining("2027-03-11 15:00 UTC"),
    isOverdue: true,
  });

  expect(await after(0)).toEqual([
    own("2027-03-11T140000", "-manual"),
    own("2027-03-11T150000"),
    own("2027-03-14T150000"),
  ]);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(others));
  expect(await lastBackupAt(services)).toEqual(world.clock.now());
});

test("in Supabase Storage a large backup goes in parts, is found by its name, and leaves none behind", {
  tags: ["slow"],
}, async () => {
  const storage = await startStorageServer();
  onTestFinished(storage.close);
  const bucket = { SUPABASE_URL: storage.url, SUPABASE_SECRET_KEY: SECRET_KEY, PERTO_BACKUP_KEEP: "1" };
  const { env, services } = await scheduled(bucket);
  const { db, files } = services;
  await world.join();
  await db
    .updateTable("personas")
    .set({ avatar: randomBytes(8 * 2 ** 20) })
    .where("slug", "=", "ana")
    .execute();
  await backUpIfDue(services);
  const [name, ...parts] = (await files.list("backups")).sort();
  expect(parts).toEqual([`${name}.000001`]);

  const check = () =>
    restoreWith({ ...env, PERTO_MASTER_KEY: masterKeyIn(env) }, world.clock.now(), name, "--check");
  expect(await check()).toMatch("It is whole");
  expect(await restoreWith(env, world.clock.now(), "--list")).toBe(
    `In perto/backups in Supabase Storage:\n  ${name}`,
  );

  world.clock.advance(DAY);
  await db.updateTable("personas").set({ avatar: null }).execute();
  const full = { ...files, put: () => Promise.reject(new Error("over quota")) };
  await expect(backUpIfDue({ ...services, files: full })).rejects.toThrow("over quota");
  expect(await files.list("backups")).toHaveLength(2);
  await backUpIfDue(services);
  const today = world.clock.now().toISOString().slice(0, 10);
  expect(await files.list("backups")).toEqual([expect.stringMatching(`^perto-${today}.*backup$`)]);
});

test("an instance makes one by itself, and its list keeps the erased from a new machine", async () => {
  const folder = join(world.storage.env.PERTO_DATA_DIR, "unasked");
  const on = { PERTO_BACKUP_HOURS: "24", PERTO_BACKUP_DIR: folder };
  const [stays, leaves] = [await world.join(), await world.join()];
  world.logLines.length = 0;
  await world.restart(on);
  await eventually(() => expect(world.logLines.join()).toContain("made a backup"));
  await eraseAccount(world.runtime, leaves.id);
  await world.restart(on);
  await eventually(() => expect(readdirSync(join(folder, "erasures")).join()).toContain(leaves.id));
  const made = readdirSync(folder).filter((name) => name !== "erasures");
  expect(made).toHaveLength(1);

  const fresh = await emptyStorage();
  const env = { ...fresh.env, PERTO_MASTER_KEY: masterKeyIn(world.storage.env) };
  await restoreWith(env, world.clock.now(), join(folder, made[0]));
  const { db, close } = await world.open(env);
  onTestFinished(() => close().then(fresh.remove));
  const both = db.selectFrom("users").select("id").where("id", "in", [stays.id, leaves.id]);
  expect(await both.execute()).toEqual([{ id: stays.id }]);
});
