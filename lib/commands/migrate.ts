import { existsSync, mkdirSync } from "node:fs";
import { loadEnvFile } from "../config/env-file.ts";
import { packagePath } from "../config/package-path.ts";
import { readSettings, type Settings } from "../config/settings.ts";
import { reasonOf } from "../config/start-error.ts";
import { openDatabase } from "../db/database.ts";
import { FolderInUse } from "../db/folder-lock.ts";
import { applyNext, type Migration, pendingOf, readMigrations } from "../db/migrate.ts";
import { createLog } from "../telemetry/log.ts";
import { Refusal } from "./command.ts";
import { inspect, readApplied } from "./inspect.ts";
import { actAsOwnerOf } from "./run.ts";
import { usageOf } from "./usage.js";

const UP_TO_DATE = "The database is up to date.";

export const bundledMigrations = (): Promise<Migration[]> =>
  readMigrations(packagePath("supabase", "migrations"));

export const countMigrations = ({ length }: Migration[]): string =>
  `${length} migration${length === 1 ? "" : "s"}`;

const nameOf = ({ version, name }: Migration): string => `${version}_${name}`;

async function readPending(settings: Settings, migrations: Migration[]): Promise<Migration[]> {
  return pendingOf(migrations, (await inspect(settings))?.applied ?? []);
}

function describePending(pending: Migration[]): string {
  if (pending.length === 0) return UP_TO_DATE;
  return [`${countMigrations(pending)} to apply:`, ...pending.map(nameOf)].join("\n  ");
}

function useDataFolder(dataDir: string): void {
  if (existsSync(dataDir)) actAsOwnerOf(dataDir);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Refusal(`PERTO_DATA_DIR is not a folder that Perto can use: ${reasonOf(error)}.`);
  }
}

async function apply(settings: Settings, migrations: Migration[]): Promise<string> {
  if (!settings.databaseUrl) useDataFolder(settings.dataDir);
  const { db, close } = await openDatabase(settings, createLog("error"));
  try {
    const pending = pendingOf(migrations, await readApplied(db));
    // Named one by one, since a later one may fail and those before it stay.
    for (const migration of pending) {
      await db.transaction().execute((trx) => applyNext(trx, migrations));
      console.log(`Applied ${nameOf(migration)}`);
    }
    if (pending.length < migrations.length) return UP_TO_DATE;
    return `${UP_TO_DATE} The first start makes its keys, which the admin and keys commands need.`;
  } finally {
    await close();
  }
}

export async function runMigrate(words: string[]): Promise<string> {
  const isDryRun = ["--dry-run", "status"].includes(words.join(" "));
  if (words.length > 0 && !isDryRun)
    throw new Refusal(`"migrate" does not take "${words.join(" ")}".\n\n${usageOf("migrate")}`);
  loadEnvFile();
  const settings = readSettings(process.env);
  const migrations = await bundledMigrations();
  if (isDryRun) return describePending(await readPending(settings, migrations));
  return apply(settings, migrations).catch(async (error) => {
    if (!(error instanceof FolderInUse)) throw error;
    const pending = await readPending(settings, migrations);
    if (pending.length === 0) return UP_TO_DATE;
    throw new Refusal(
      `${describePending(pending)}\n\nA running Perto is using ${settings.dataDir}. Stop it and run this again, or just restart it: a start migrates too.`,
    );
  });
}
