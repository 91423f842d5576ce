import { createClient } from "@supabase/supabase-js";
import { describeLastBackup } from "../../backup/last.ts";
import { SECOND } from "../../config/clock.ts";
import type { Settings } from "../../config/settings.ts";
import { reasonOf } from "../../config/start-error.ts";
import type { Bucket } from "../../config/storage-settings.ts";
import { bareCommand } from "../usage.js";
import { fail, ok, type Verdict, warn } from "./finding.ts";
import { checkFolder } from "./folders.ts";

const TIMEOUT = 15 * SECOND;

/** Not through `openFiles`, which would make it. */
async function findBucket({ url, key, name }: Bucket): Promise<{ public: boolean } | undefined> {
  const { storage } = createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: { fetch: (input, init) => fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT) }) },
  });
  const { data, error } = await storage.listBuckets();
  if (error)
    throw new Error(`${new URL(url).host}: ${reasonOf(error)}. Check SUPABASE_URL and its secret key.`);
  return data.find(({ id }) => id === name);
}

export async function checkStorage({ storage: { bucket, folder }, role }: Settings): Promise<Verdict> {
  if (!bucket) {
    const { level, text } = checkFolder("PERTO_FILES_DIR", folder);
    return {
      level,
      text: role === "all" ? text : `${text} Every instance and worker must share this folder.`,
    };
  }
  const found = await findBucket(bucket);
  const name = `The bucket "${bucket.name}" at ${new URL(bucket.url).host}`;
  if (found?.public) return fail(`${name} is public. Make it private, or change PERTO_STORAGE_BUCKET.`);
  return ok(`${name}${found ? "" : " (to be made)"}.`);
}

export async function checkBackups(settings: Settings, now: Date): Promise<Verdict> {
  const { storage, backups } = settings;
  if (storage.bucket && !(await findBucket(storage.bucket))) return ok("None yet.");
  const { text, isOverdue } = await describeLastBackup(settings, now);
  const command = bareCommand("backup");
  if (isOverdue) return warn(`Last one: ${text}. That is overdue: run ${command}, and look in the log.`);
  if (backups.schedule) return ok(`Last one: ${text}.`);
  return warn(`Last one: ${text}. Set PERTO_BACKUP_HOURS, unless something else backs up the database.`);
}
