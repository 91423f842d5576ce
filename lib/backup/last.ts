import { HOUR, later } from "../config/clock.ts";
import type { Settings } from "../config/settings.ts";
import type { Services } from "../conversation/services.ts";
import type { Db } from "../db/tables.ts";
import { openFiles } from "../storage/open-files.ts";
import { installOf, listKept } from "./names.ts";
import { placeOf } from "./place.ts";

/** Of this install's backups in the place, scheduled or manual. */
export async function lastBackupAt({ settings, files, vault, clock }: Services): Promise<Date | null> {
  const kept = await listKept(placeOf(settings.backups, files));
  const own = kept.filter(({ install }) => install === installOf(vault.instance.id));
  return own.find(({ isWhole, at }) => isWhole && at <= clock.now())?.at ?? null;
}

/** No first backup is made until there is someone to back up. */
export async function hasAnyUser(db: Db): Promise<boolean> {
  return (await db.selectFrom("users").select("id").limit(1).executeTakeFirst()) !== undefined;
}

/** It needs no database, and so takes any install's backup in the place. Overdue is two intervals old. */
export async function describeLastBackup(
  settings: Settings,
  now: Date,
): Promise<{ text: string; isOverdue: boolean }> {
  const { schedule } = settings.backups;
  const place = placeOf(settings.backups, await openFiles(settings.storage));
  const last = (await listKept(place)).find(({ isWhole, at }) => isWhole && at <= now);
  const found = last ? `${last.at.toISOString().slice(0, 16).replace("T", " ")} UTC, in` : "none in";
  const plan = schedule
    ? `every ${schedule.everyHours} h while Perto runs, keeping ${schedule.keep}`
    : "no schedule";
  return {
    text: `${found} ${place.name} (${plan})`,
    isOverdue: Boolean(schedule && last && later(last.at, 2 * schedule.everyHours * HOUR) < now),
  };
}
