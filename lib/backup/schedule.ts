import { DAY, HOUR, later } from "../config/clock.ts";
import type { Services } from "../conversation/services.ts";
import { addErasures, readErasureNames } from "../privacy/erasure-list.ts";
import { folderFiles } from "../storage/folder.ts";
import { backUp } from "./back-up.ts";
import { BackupFailure } from "./failure.ts";
import { hasAnyUser } from "./last.ts";
import { installOf, type Kept, listKept, nameOf } from "./names.ts";
import { type Place, placeOf } from "./place.ts";

/** What a killed process left. A manual backup may be under way now, and a scheduled one cannot be. */
async function removeUnfinished(place: Place, own: Kept[], now: Date): Promise<void> {
  for (const { name, backup, at, isWhole, isManual } of own) {
    const isPart = /\d$/.test(name) && own.some((each) => each.name === backup);
    if (!isWhole && !isPart && (!isManual || at < later(now, -DAY))) await place.at(name).remove();
  }
}

/**
 * Makes a backup if the last scheduled one in the place is old enough, and only then removes the oldest. It must
 * run on one instance at a time.
 */
export async function backUpIfDue(services: Services): Promise<void> {
  const { db, settings, files, vault, clock, log, activity } = services;
  const { schedule, place: where } = settings.backups;
  if (!schedule) return;
  // If the data's disk is lost, those who were erased since the last backup stay erased too.
  if ("folder" in where) await addErasures(folderFiles(where.folder), await readErasureNames(services));

  const place = placeOf(settings.backups, files);
  const [now, install] = [clock.now(), installOf(vault.instance.id)];
  // One from the future was made under a wrong clock, and must neither put backups off nor push them out.
  const own = (await listKept(place)).filter((each) => each.install === install && each.at <= now);
  const scheduled = own.filter(({ isWhole, isManual }) => isWhole && !isManual);
  if (scheduled[0] && now < later(scheduled[0].at, schedule.everyHours * HOUR)) return;
  if (!scheduled[0] && !(await hasAnyUser(db))) return;

  await removeUnfinished(place, own, now);
  const name = nameOf({ at: now, install, isManual: false });
  try {
    const { bytes } = await backUp(services, place.at(name), activity.closing);
    log.info({ file: name, bytes }, "made a backup");
  } catch (error) {
    if (activity.closing.aborted) return;
    if (error instanceof BackupFailure) log.error({ reason: error.message }, "no backup was made");
    throw error;
  }
  for (const old of scheduled.slice(schedule.keep - 1)) await place.at(old.name).remove();
}
