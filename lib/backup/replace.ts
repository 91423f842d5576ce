// The two ways in which a database gives way to a restored one. In both, the old one is whole until the new one is.
import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { sql } from "kysely";
import { later, SECOND } from "../config/clock.ts";
import type { Settings } from "../config/settings.ts";
import { openDatabase } from "../db/database.ts";
import { clusterPaths, openCluster } from "../db/embedded.ts";
import { FolderInUse, lockFolder } from "../db/folder-lock.ts";
import type { Db } from "../db/tables.ts";
import { erasureName } from "../privacy/erasure-list.ts";
import type { Log } from "../telemetry/log.ts";
import { HOLDER_LEASE } from "../vault/holders.ts";
import { hasTable, prepareForBulk } from "./catalog.ts";
import { BackupFailure, MEGABYTE, requireRoom } from "./failure.ts";

export type Replacement = {
  settings: Settings;
  now: Date;
  mayReplace: boolean;
  databaseBytes: number;
  /** `unlisted` are the erasures that only the old database knew of. */
  fill(trx: Db, unlisted: string[]): Promise<void>;
};

/** `people` is null for a database that does not open. */
type Contents = { people: number | null; unlisted: string[] };

const NOTHING: Contents = { people: 0, unlisted: [] };
const EMPTY_CLUSTER_BYTES = 80 * MEGABYTE;

async function contentsOf(db: Db): Promise<Contents> {
  if (!(await hasTable(db, "perto.users"))) return NOTHING;
  const { rows } = await sql<{ count: number }>`select count(*)::integer from perto.users`.execute(db);
  const waiting = (await hasTable(db, "perto.unlisted_erasures"))
    ? await db.selectFrom("unlistedErasures").selectAll().execute()
    : [];
  return { people: rows[0]?.count ?? 0, unlisted: waiting.map(erasureName) };
}

function requireLeave({ people }: Contents, mayReplace: boolean, then: string): void {
  if (people === 0 || mayReplace) return;
  const state =
    people === null ? "does not open" : `holds ${people} ${people === 1 ? "account" : "accounts"}`;
  throw new BackupFailure(
    `The database here ${state}. Add --replace to put the backup in its place. ${then}`,
  );
}

async function requireStopped(trx: Db, now: Date): Promise<void> {
  if (!(await hasTable(trx, "perto.key_holders"))) return;
  const heard = trx.selectFrom("keyHolders").select("id").where("seenAt", ">", later(now, -HOLDER_LEASE));
  if (!(await heard.executeTakeFirst())) return;
  throw new BackupFailure(
    `Perto is running on this database. Stop every instance and worker first. One that crashed counts as running for ${HOLDER_LEASE / SECOND} seconds.`,
  );
}

/** One transaction, so any failure leaves the database as it was. */
export async function replaceOnServer(
  { settings, now, mayReplace, fill }: Replacement,
  log: Log,
): Promise<void> {
  const { db, close } = await openDatabase(settings, log);
  const replace = async (trx: Db): Promise<void> => {
    await prepareForBulk(trx);
    // An instance that starts now waits here, and then finds the restored data.
    await sql`select pg_advisory_xact_lock(hashtext('perto.migrate'))`.execute(trx);
    await sql`set local lock_timeout = '30s'`.execute(trx);
    await requireStopped(trx, now);
    const old = await contentsOf(trx);
    requireLeave(old, mayReplace, "What it holds is then gone, so back it up first if you may want it.");
    if (await hasTable(trx, "perto.users")) {
      // Jobs are worked out again from the data.
      await sql`drop schema if exists perto, pgboss cascade`.execute(trx);
      await sql`delete from supabase_migrations.schema_migrations`.execute(trx);
    }
    await fill(trx, old.unlisted);
  };
  await db.transaction().execute(replace).finally(close);
}

async function using<T>(folder: string, log: Log, work: (db: Db) => Promise<T>): Promise<T> {
  const { db, close } = await openCluster(folder, log);
  return work(db).finally(close);
}

function lock(dataDir: string): () => void {
  try {
    return lockFolder(dataDir);
  } catch (error) {
    if (error instanceof FolderInUse)
      throw new BackupFailure(`Perto is running on ${dataDir}. Stop it first.`);
    throw error;
  }
}

/** Builds a database beside the old one, and swaps them. Gives where the old one is kept, if anyone was in it. */
export async function replaceEmbedded(replacement: Replacement, log: Log): Promise<string | null> {
  const { settings, now, mayReplace, databaseBytes, fill } = replacement;
  const { live, draft, restored } = clusterPaths(settings.dataDir);
  const discard = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });
  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
  const unlock = lock(settings.dataDir);
  try {
    await discard(draft);
    // For the tables, and as much again for the write-ahead log.
    await requireRoom(settings.dataDir, 2 * databaseBytes + EMPTY_CLUSTER_BYTES, "the restore");
    const old = existsSync(live)
      ? await using(live, log, contentsOf).catch(() => ({ people: null, unlisted: [] }))
      : NOTHING;
    requireLeave(old, mayReplace, "The old one is then kept beside it.");
    await using(draft, log, (db) => db.transaction().execute((trx) => fill(trx, old.unlisted)));

    await discard(restored);
    await rename(draft, restored);
    const kept = `${live}.replaced-${now.toISOString().replaceAll(/[:.]/g, "")}`;
    if (existsSync(live)) await rename(live, kept);
    await rename(restored, live);
    if (old.people !== 0) return kept;
    await discard(kept);
    return null;
  } finally {
    await discard(draft).finally(unlock);
  }
}
