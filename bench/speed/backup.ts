// A backup and a restore of the embedded database, and how long the backup keeps requests waiting.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { createAuth } from "../../lib/accounts/auth.ts";
import { backUp } from "../../lib/backup/back-up.ts";
import { megabytes } from "../../lib/backup/failure.ts";
import { backupFile } from "../../lib/backup/file.ts";
import { restore } from "../../lib/backup/restore.ts";
import { readSettings, type Settings } from "../../lib/config/settings.ts";
import { openDatabase } from "../../lib/db/database.ts";
import type { Db } from "../../lib/db/tables.ts";
import { openRuntime } from "../../lib/runtime.ts";
import { seedChat } from "../open/seed.ts";
import { countFlag, type Flags, inMs, type Row } from "./part.ts";

export const FLAGS = { "backed-up": "messages in the backup, each with a vector (20000)" };

function settingsFor(dataDir: string): Settings {
  return readSettings({
    PERTO_DATA_DIR: dataDir,
    PERTO_BACKUP_HOURS: "off",
    PERTO_LOG_LEVEL: "silent",
    // Named so that none is downloaded, and never called.
    OPENAI_BASE_URL: "http://model.invalid/v1",
    PERTO_CHAT_MODEL: "unused",
    PERTO_EMBEDDING_MODEL: "off",
  });
}

/** The longest time between the answers to a stream of small queries, and the most that memory grew. */
async function watch(db: Db, stop: AbortSignal): Promise<{ waitMs: number; grewBytes: number }> {
  const before = process.memoryUsage.rss();
  let [waitMs, grewBytes] = [0, 0];
  while (!stop.aborted) {
    const askedAt = performance.now();
    await sleep(5);
    await sql`select`.execute(db);
    waitMs = Math.max(waitMs, performance.now() - askedAt);
    grewBytes = Math.max(grewBytes, process.memoryUsage.rss() - before);
  }
  return { waitMs, grewBytes };
}

async function measureIn(dataDir: string, messages: number): Promise<Row[]> {
  const settings = settingsFor(dataDir);
  // Closed first, so that no job runs beside what is timed.
  const runtime = await openRuntime(settings);
  await runtime.close();
  const { files, log, clock } = runtime;
  const { db, close } = await openDatabase(settings, log);
  await seedChat({ ...runtime, db, auth: createAuth({ ...runtime, db }) }, messages);
  await sql`insert into perto.message_vectors (conversation_id, message_id, embedder, passage, embedding)
    select conversation_id, id, 'random', 0,
      array(select (random() - 0.5) / 5 from generate_series(1, 384) where seq is not null)::extensions.halfvec
    from perto.messages`.execute(db);

  const [file, done] = [backupFile(join(dataDir, "bench.backup")), new AbortController()];
  const watched = watch(db, done.signal);
  const begunAt = performance.now();
  const { header, bytes } = await backUp({ db, settings, clock, files }, file).finally(() => done.abort());
  const backupMs = performance.now() - begunAt;
  const { waitMs, grewBytes } = await watched;
  await close();

  const restoringAt = performance.now();
  await restore({ settings, files, log, now: clock.now() }, { source: file, mayReplace: true });
  return [
    { what: `tables and indexes, ${messages} messages`, measured: megabytes(header.databaseBytes) },
    { what: "the backup's file", measured: megabytes(bytes) },
    { what: "writing it and reading it back", measured: inMs(backupMs) },
    { what: "longest wait of another query meanwhile", measured: inMs(waitMs) },
    { what: "growth of memory meanwhile", measured: megabytes(grewBytes) },
    { what: "restoring it", measured: inMs(performance.now() - restoringAt) },
  ];
}

export async function measure(flags: Flags): Promise<Row[]> {
  const messages = countFlag(flags, "backed-up", 20_000);
  const dataDir = await mkdtemp(join(tmpdir(), "perto-bench-"));
  return measureIn(dataDir, messages).finally(() => rm(dataDir, { recursive: true, force: true }));
}
