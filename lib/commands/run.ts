import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { systemClock } from "../config/clock.ts";
import { loadEnvFile } from "../config/env-file.ts";
import { packagePath } from "../config/package-path.ts";
import { readSettings, type Settings } from "../config/settings.ts";
import { reasonOf } from "../config/start-error.ts";
import { openDatabase } from "../db/database.ts";
import { FolderInUse } from "../db/folder-lock.ts";
import type { Db } from "../db/tables.ts";
import { createLog, type Log } from "../telemetry/log.ts";
import { unlockVault } from "../vault/vault.ts";
import { type Command, explain, Refusal, type Task } from "./command.ts";
import { askServer } from "./mailbox.ts";

const HELP = ["help", "--help", "-h"];

/** A command never migrates, since an older server may still be using the database. */
async function hasStarted(db: Db): Promise<boolean> {
  const schema = await sql<{ found: boolean }>`
    select to_regclass('perto.key_rotation') is not null as found`.execute(db);
  if (!schema.rows[0]?.found) return false;
  const files = await readdir(packagePath("supabase", "migrations"));
  const versions = files.flatMap((name) => /^(\d+)_.*\.sql$/.exec(name)?.[1] ?? []);
  const { rows } = await sql`select from perto.key_rotation
    where ${versions}::text[] <@ array(select version::text from supabase_migrations.schema_migrations)`.execute(
    db,
  );
  return rows.length > 0;
}

async function runHere(db: Db, settings: Settings, log: Log, command: Command, task: Task): Promise<string> {
  if (!command.worksOnAnySchema && !(await hasStarted(db)))
    throw new Refusal("This version of Perto has not run on this database yet. Start it once first.");
  const clock = systemClock(settings.clockOffsetMs);
  return task({
    db,
    settings,
    clock,
    log,
    openVault: () => unlockVault(db, settings, clock.now()),
    carryOut: (_name, work) => work(),
  });
}

async function runOnServer(dataDir: string, command: Command, words: string[]): Promise<string> {
  const answer = await askServer(dataDir, command.name, words);
  if (!answer)
    throw new Refusal(`Another Perto is using ${dataDir} and did not answer. Try again, or stop it first.`);
  if ("failure" in answer) throw new Refusal(answer.failure);
  return answer.output;
}

/** What root wrote there, the server could not read: neither a request, nor its own database at the next start. */
export function actAsOwnerOf(path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(path);
  process.setgid?.(gid);
  process.setuid?.(uid);
}

function taskOf(command: Command, words: string[]): Task {
  const task = command.read(words);
  if (task) return task;
  const fault = words.length > 0 ? `does not take "${words.join(" ")}"` : "needs more";
  throw new Refusal(`"${command.name}" ${fault}.\n\n${command.usage}`);
}

/** In this process, or in the server that holds the embedded database. */
export async function runOnDatabase(settings: Settings, command: Command, words: string[]): Promise<string> {
  const task = taskOf(command, words);
  const { databaseUrl, dataDir } = settings;
  const embedded = databaseUrl ? null : join(dataDir, "database");
  if (embedded && !existsSync(embedded))
    throw new Refusal(`There is no database in ${dataDir}. Check PERTO_DATA_DIR, or start Perto once first.`);
  if (embedded) actAsOwnerOf(embedded);

  const log = createLog("error");
  const database = await openDatabase(settings, log).catch((error) => {
    if (error instanceof FolderInUse) return null;
    throw error;
  });
  if (!database) return runOnServer(dataDir, command, words);
  return runHere(database.db, settings, log, command, task).finally(() => database.close());
}

async function run(command: Command, words: string[]): Promise<string> {
  if (words.length === 1 && HELP.includes(words.join())) return command.usage;
  // A mistyped command is told of before a wrong setting.
  taskOf(command, words);
  loadEnvFile();
  return runOnDatabase(readSettings(process.env), command, words);
}

/** Runs what this process was asked, with or without a server running, and prints how it went. */
export function runCommand(command: Command, words = process.argv.slice(2)): Promise<void> {
  return printOutcome(run(command, words));
}

export async function printOutcome(work: Promise<string>): Promise<void> {
  try {
    console.log(await work);
  } catch (error) {
    console.error(explain(error) ?? reasonOf(error));
    process.exitCode = 1;
  }
}
