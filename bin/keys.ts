// Shows and rotates the keys, with or without a server running.
// Usage: npm run keys -- status | rotate master | rotate users
import { existsSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { SECOND, systemClock } from "../lib/config/clock.ts";
import { loadEnvFile } from "../lib/config/env-file.ts";
import { isProblem } from "../lib/config/problem.ts";
import { readSettings, type Settings } from "../lib/config/settings.ts";
import { reasonOf } from "../lib/config/start-error.ts";
import { type Database, openDatabase } from "../lib/db/database.ts";
import { FolderInUse } from "../lib/db/folder-lock.ts";
import { createLog, type Log } from "../lib/telemetry/log.ts";
import { type KeyStatus, type Progress, readKeyStatus } from "../lib/vault/key-status.ts";
import { askServer, type KeyRequest } from "../lib/vault/mailbox.ts";
import { advanceRotation, ROTATIONS, requestRotation } from "../lib/vault/rotate-keys.ts";
import { unlockVault } from "../lib/vault/vault.ts";

const ANSWER_TIMEOUT = 60 * SECOND;

function readRequest(words: string[]): KeyRequest {
  const typed = words.join(" ");
  const request = typed === "status" ? typed : ROTATIONS.find((rotation) => typed === `rotate ${rotation}`);
  if (request) return request;
  throw new Error("Usage: npm run keys -- status | rotate master | rotate users");
}

async function runHere(
  { db }: Database,
  settings: Settings,
  log: Log,
  request: KeyRequest,
): Promise<KeyStatus> {
  const { rows } = await sql<{
    found: boolean;
  }>`select to_regclass('perto.key_rotation') is not null as found`.execute(db);
  if (!rows[0]?.found || !(await db.selectFrom("keyRotation").selectAll().executeTakeFirst()))
    throw new Error("This version of Perto has not run on this database yet. Start it once first.");
  const clock = systemClock(settings.clockOffsetMs);
  const parts = { db, clock, log, settings, vault: await unlockVault(db, settings, clock.now()) };
  if (request !== "status") {
    await requestRotation(parts, request);
    await advanceRotation(parts);
  }
  return readKeyStatus(parts);
}

async function runOnServer({ dataDir }: Settings, request: KeyRequest): Promise<KeyStatus> {
  const answer = await askServer(dataDir, request, ANSWER_TIMEOUT);
  if (!answer)
    throw new Error(`Another Perto is using ${dataDir} and did not answer. Try again, or stop it first.`);
  if ("failure" in answer) throw new Error(answer.failure);
  return answer.status;
}

async function run(settings: Settings, request: KeyRequest): Promise<KeyStatus> {
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, "database")))
    throw new Error(
      `There is no database in ${settings.dataDir}. Check PERTO_DATA_DIR, or start Perto once first.`,
    );
  const log = createLog("error");
  const database = await openDatabase(settings, log).catch((error) => {
    if (error instanceof FolderInUse) return null;
    throw error;
  });
  if (!database) return runOnServer(settings, request);
  return runHere(database, settings, log, request).finally(() => database.close());
}

function describeProgress({ since, due, left }: Progress): string {
  const next = due ? `next rotation on ${due.slice(0, 10)}` : "no schedule";
  return `since ${since.slice(0, 10)}, ${next}${left > 0 ? `, rotating with ${left} to go` : ""}`;
}

function describe({ path, listed, master, users }: KeyStatus): string {
  const lines = listed.map(({ label, seals, isInUse }, index) => {
    if (isInUse) return `  ${label}  in use`;
    if (index === 0)
      return `  ${label}  new, in use once every running instance lists it first (${master.waitingFor} to go)`;
    return `  ${label}  ${seals > 0 ? "still needed" : "needed only for older backups"}`;
  });
  return [
    `Master key: ${master.label}, ${describeProgress(master)}`,
    `Users' keys: ${users.count}, ${describeProgress(users)}`,
    `Listed in ${path ?? "PERTO_MASTER_KEY"}:`,
    ...lines,
  ].join("\n");
}

try {
  const request = readRequest(process.argv.slice(2));
  loadEnvFile();
  const status = await run(readSettings(process.env), request);
  console.log(describe(status));
  if (request === "master" && status.path)
    console.log(`\nCopy ${status.path} to where you keep it: backups from now on need its new key.`);
} catch (error) {
  console.error(isProblem(error) ? error.detail : reasonOf(error));
  process.exitCode = 1;
}
