import { createHash } from "node:crypto";
import { cpSync, existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { openDatabase } from "../lib/db/database.ts";
import { migrate } from "../lib/db/migrate.ts";
import { openJobs } from "../lib/jobs/queue.ts";
import { createLog } from "../lib/telemetry/log.ts";

const CACHE = resolve(".next/cache/test-clusters");
const CLUSTER_INPUTS = ["package-lock.json", "lib/db/embedded.ts"];

const log = createLog("silent");

/** A data folder whose PGlite cluster has no tables. Making one takes seconds, so it is kept between runs. */
export async function emptyTemplate() {
  const hash = createHash("sha256");
  for (const file of CLUSTER_INPUTS) hash.update(await readFile(file));
  const dataDir = join(CACHE, hash.digest("hex").slice(0, 16));
  if (existsSync(dataDir)) return dataDir;

  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${dataDir}-draft-`);
  await (await openDatabase({ dataDir: draft }, log)).close();
  await rename(draft, dataDir).catch(async (error) => {
    await rm(draft, { recursive: true });
    // Another run may have finished first.
    if (!existsSync(dataDir)) throw error;
  });
  return dataDir;
}

/** Fills `dataDir` with Perto's tables and the job queue's. Keys and personas are left to each install. */
export async function makeMigratedTemplate(emptyDir, dataDir) {
  cpSync(emptyDir, dataDir, { recursive: true });
  const database = await openDatabase({ dataDir }, log);
  try {
    await migrate(database.db, "supabase/migrations");
    await (await openJobs(database, log)).close();
  } finally {
    await database.close();
  }
}
