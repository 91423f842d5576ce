import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite, types } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import { PGliteDialect } from "kysely";
import { fromPglite } from "pg-boss";
import { type Database, queryBuilder } from "./connection.ts";
import { lockFolder } from "./folder-lock.ts";

/** PGlite's own parser goes byte by byte, and all sealed text passes through it. */
const parseBytes = (hex: string): Buffer => Buffer.from(hex.slice(2), "hex");

export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, "database");
  if (!existsSync(folder)) {
    // Made aside and renamed, since a first start that is interrupted leaves a cluster that never opens.
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  const pglite = await PGlite.create(folder, {
    extensions: { vector },
    parsers: { [types.BYTEA]: parseBytes },
  });
  // PGlite has no autovacuum, so its planner has no statistics and takes every conversation for a short
  // one. It would then read and sort all of a long one for each page of it.
  await pglite.exec("set enable_bitmapscan = off");
  const db = queryBuilder(new PGliteDialect({ pglite }));
  return {
    db,
    queueConnection: { db: fromPglite(pglite), backend: "pglite" },
    close: () => pglite.close().finally(unlock),
  };
}
