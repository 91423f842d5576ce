import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { SECOND } from "../../lib/config/clock.ts";
import { clusterPaths } from "../../lib/db/embedded.ts";
import type { Injected } from "./audit.ts";
import { type Disk, MEGABYTE, mountDisk } from "./disk.ts";
import { embeddedInstall, type Install, postgresInstall, startAll } from "./install.ts";
import { Traffic } from "./traffic.ts";
import type { Trial } from "./trial.ts";

// A table that cannot grow is only an error. A write-ahead log that cannot stops the database, so both are provoked.

const FULL_FOR = 6 * SECOND;
const EXPECTED = ["database_unavailable", "model_interrupted"];
const SEGMENT = 16 * MEGABYTE;

async function fillUntilFelt(trial: Trial, disk: Disk, traffic: Traffic): Promise<void> {
  const before = traffic.refusals("database_unavailable");
  await disk.fill();
  await trial.until(
    "a client is told of the full disk",
    () => traffic.refusals("database_unavailable") > before,
  );
  await trial.sleep(FULL_FOR);
}

/** Pads the log until `leftBytes` of its file are left, as hours of chat would. */
async function useUpLog(install: Install, leftBytes: number): Promise<void> {
  const { db, close } = await install.openDatabase();
  const room = sql<{ bytes: number }>`
    select (${SEGMENT} - (pg_current_wal_insert_lsn() - '0/0') % ${SEGMENT})::integer as bytes`;
  const padding = async (): Promise<number> => ((await room.execute(db)).rows[0]?.bytes ?? 0) - leftBytes;
  try {
    for (let bytes = await padding(); bytes > 0; bytes = await padding())
      await sql`select pg_logical_emit_message(true, '', repeat('x', ${Math.min(bytes, MEGABYTE)}))`.execute(
        db,
      );
  } finally {
    await close();
  }
}

/** Each checkpoint gets the log's next files ready. Such a file's first page does not have its own address yet. */
async function removeSpareLogFiles(dataDir: string): Promise<void> {
  const folder = join(clusterPaths(dataDir).live, "pg_wal");
  for (const name of (await readdir(folder)).filter((each) => /^[\dA-F]{24}$/.test(each))) {
    const address = (await readFile(join(folder, name))).readUInt32LE(8);
    if (address !== Number.parseInt(name.slice(-2), 16) * SEGMENT) await rm(join(folder, name));
  }
}

export async function fillUnderEmbedded(trial: Trial): Promise<Injected> {
  const disk = await mountDisk(trial);
  const install = await embeddedInstall(trial, { folder: disk.folder });
  const [server] = install.processes;

  trial.say("a first start with no room");
  await disk.fill(10 * MEGABYTE);
  server.start();
  await trial.until("the first start fails", () => server.exits.length > 0);
  await disk.free();
  await server.ready();
  const traffic = await Traffic.signUp(trial, install);

  trial.say("no room for the next file of the log");
  await server.stop("SIGTERM");
  await useUpLog(install, 2 * MEGABYTE);
  await startAll(install);
  await removeSpareLogFiles(disk.folder);
  await disk.fill(SEGMENT / 2);
  traffic.start();
  await trial.until("the database stops", () => server.output.includes("the embedded database stopped"));
  await fillUntilFelt(trial, disk, traffic);
  await disk.free();
  await traffic.flows();

  trial.say("no room at all, and a kill");
  await fillUntilFelt(trial, disk, traffic);
  const { length: exits } = server.exits;
  await server.stop("SIGKILL");
  await disk.fill();
  server.start();
  await trial.until("it starts or says why not", () => server.isReady || server.exits.length > exits);
  await disk.free();
  await traffic.flows();
  return { install, traffic, faults: "full 3 times, 1 panic, 1 kill", expected: EXPECTED };
}

export async function fillUnderPostgres(trial: Trial): Promise<Injected> {
  const disk = await mountDisk(trial);
  const install = await postgresInstall(trial, { folder: disk.folder });
  const { postmaster, query } = install.cluster;
  await startAll(install);
  const traffic = await Traffic.signUp(trial, install);
  traffic.start();
  await traffic.flows();

  trial.say("no room for the tables");
  await fillUntilFelt(trial, disk, traffic);
  await disk.free();
  await traffic.flows();

  trial.say("no room for the log");
  await disk.fill();
  const panics = async (): Promise<boolean> => {
    await query("select pg_logical_emit_message(true, '', ''), pg_switch_wal()").catch(() => {});
    return postmaster.output.includes("PANIC") || postmaster.exits.length > 0;
  };
  await trial.until("Postgres panics", panics);
  await trial.sleep(FULL_FOR);
  await disk.free();
  await traffic.flows();
  return { install, traffic, faults: "full twice, 1 panic", expected: EXPECTED };
}
