import { join, resolve } from "node:path";
import { z } from "zod";
import { type Environment, readSetting } from "./model-settings.ts";
import type { Bucket, StorageSettings } from "./storage-settings.ts";

/** `keep` counts the scheduled backups that stay. */
export type BackupSchedule = { everyHours: number; keep: number };

export type BackupSettings = {
  schedule: BackupSchedule | null;
  place: { folder: string } | { bucket: Bucket };
};

function count(max: number, orElse = ""): z.ZodType<number | undefined> {
  const message = `must be a whole number from 1 to ${max}${orElse}`;
  return z.coerce.number(message).int(message).min(1, message).max(max, message).optional();
}

function readHours(env: Environment): number | null {
  if (env.PERTO_BACKUP_HOURS?.trim().toLowerCase() === "off") return null;
  // A Postgres server usually has backups of its own, and its instances may have no lasting disk.
  const fallback = env.DATABASE_URL?.trim() ? null : 24;
  return readSetting(env, "PERTO_BACKUP_HOURS", count(8760, ', or "off"')) ?? fallback;
}

export function readBackupSettings(env: Environment, storage: StorageSettings): BackupSettings {
  const everyHours = readHours(env);
  const keep = readSetting(env, "PERTO_BACKUP_KEEP", count(1000)) ?? 7;
  const folder = readSetting(env, "PERTO_BACKUP_DIR", z.string().optional());
  const { bucket } = storage;
  return {
    schedule: everyHours ? { everyHours, keep } : null,
    place:
      bucket && !folder
        ? { bucket }
        : { folder: resolve(/* turbopackIgnore: true */ folder ?? join(storage.folder, "backups")) },
  };
}
