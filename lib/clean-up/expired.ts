import { setImmediate as letRequestsIn } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import { KEPT_DAYS } from "../care/usage/store.ts";
import { DAY, later, localDay } from "../config/clock.ts";
import type { Services } from "../conversation/services.ts";
import { removeGoneHolders } from "../vault/holders.ts";

const BATCH = 500;

/** The tables in which a row runs out, and otherwise waits for a visit that may never come. */
function expiryRules(now: Date): Record<string, RawBuilder<unknown>> {
  // better-auth stamps its rows by the system's clock, and not by ours.
  const byLibrary = sql`expires_at <= ${new Date()}`;
  const byPerto = sql`expires_at <= ${now}`;
  return {
    sessions: byLibrary,
    verifications: byLibrary,
    invitations: byPerto,
    password_resets: byPerto,
    room_links: byPerto,
    // A day more, since each person's days are in their own zone.
    usage_days: sql`day < ${localDay(later(now, -(KEPT_DAYS + 1) * DAY), "UTC")}`,
  };
}

/** In short statements, which pass over a row that is in use. */
export async function removeExpired({ db, clock, log, activity }: Services): Promise<void> {
  const counts: Record<string, number> = {};
  for (const [name, isExpired] of Object.entries(expiryRules(clock.now()))) {
    const table = sql.id("perto", name);
    for (let removed = BATCH; removed >= BATCH && !activity.closing.aborted; await letRequestsIn()) {
      // The rule is there twice, since a ctid is unique only within a partition.
      const { numAffectedRows } = await sql`delete from ${table} where ${isExpired} and ctid = any(array(
        select ctid from ${table} where ${isExpired} limit ${BATCH} for update skip locked))`.execute(db);
      removed = Number(numAffectedRows);
      if (removed > 0) counts[name] = (counts[name] ?? 0) + removed;
    }
  }
  await removeGoneHolders(db, clock.now(), false);
  if (Object.keys(counts).length > 0) log.info(counts, "removed what had expired");
}
