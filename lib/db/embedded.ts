import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite, types } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import { PGliteDialect } from "kysely";
import { fromPglite } from "pg-boss";
import { reasonOf, StartError } from "../config/start-error.ts";
import type { Log } from "../telemetry/log.ts";
import { type Database, queryBuilder } from "./connection.ts";
import { lockFolder } from "./folder-lock.ts";
import { ReopeningPGlite } from "./reopening-pglite.ts";

/** PGlite's own parser goes byte by byte, and all sealed text passes through it. */
const parseBytes = (hex: string): Buffer => Buffer.from(hex.slice(2), "hex");

// Emscripten's file system throws an object with WASI's number for the error, and no message.
const NO_SPACE = 51;

const SERVER_SETTINGS = [
  // A checkpoint keeps this much of the old write-ahead log for reuse, and by default up to 1 GB.
  "min_wal_size=32MB",
  "max_wal_size=64MB",
  // Until a table is next analysed, the planner takes every conversation for a short one. It would then read
  // and sort all of a long one for each page of it.
  "enable_bitmapscan=off",
];

/** A cluster is made as `draft`. A restore renames it to `restored` once it is whole, and then to `live`. */
export function clusterPaths(dataDir: string): { live: string; draft: string; restored: string } {
  const live = join(/* turbopackIgnore: true */ dataDir, "database");
  return { live, draft: `${live}.new`, restored: `${live}.restored` };
}

/** Makes the cluster if the folder is not there. It takes no lock. */
export async function openCluster(folder: string, log: Log): Promise<Database> {
  const options = {
    extensions: { vector },
    parsers: { [types.BYTEA]: parseBytes },
    startParams: [...PGlite.defaultStartParams, ...SERVER_SETTINGS.flatMap((setting) => ["-c", setting])],
  };
  const pglite = await ReopeningPGlite.open(folder, options, log);
  const db = queryBuilder(new PGliteDialect({ pglite }));
  return { db, queueConnection: { db: fromPglite(pglite), backend: "pglite" }, close: () => pglite.close() };
}

/** Made aside and renamed, since a first start that is interrupted leaves a cluster that never opens. */
async function makeCluster(dataDir: string): Promise<void> {
  const { live, draft } = clusterPaths(dataDir);
  try {
    await (await PGlite.create(draft)).close();
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    const reason =
      (error as { errno?: number }).errno === NO_SPACE ? "No space left on device" : reasonOf(error);
    throw new StartError(
      `The embedded database could not be made in ${dataDir}: ${reason}. Check that its disk has 100 MB free.`,
    );
  }
  await rename(draft, live);
}

export async function openEmbedded(dataDir: string, log: Log): Promise<Database> {
  const { live, draft, restored } = clusterPaths(dataDir);
  const unlock = lockFolder(dataDir);
  try {
    await rm(draft, { recursive: true, force: true });
    // With `restored` alone, a restore was cut off between its last two renames.
    if (!existsSync(/* turbopackIgnore: true */ live))
      await (existsSync(/* turbopackIgnore: true */ restored)
        ? rename(restored, live)
        : makeCluster(dataDir));
    const database = await openCluster(live, log);
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
