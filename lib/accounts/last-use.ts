import type { BetterAuthPlugin } from "better-auth";
import { createAuthMiddleware } from "better-auth/api";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { type Clock, HOUR } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import type { Log } from "../telemetry/log.ts";

// A warning takes a day without use at the least, so a use that goes unrecorded has none to cancel.
const RECORD_EVERY = HOUR;
const REMEMBERED_USERS = 10_000;

/** Any use cancels a warning of erasure. Its date is kept, to tell the person. */
async function recordUse(db: Db, userId: string, now: Date): Promise<void> {
  const user = db.selectFrom("users").select(["id", sql<Date>`${now}::timestamptz`.as("now")]);
  await db
    .insertInto("lastUses")
    .columns(["userId", "usedAt"])
    .expression(user.where("id", "=", userId).forKeyShare())
    .onConflict((conflict) =>
      conflict.column("userId").doUpdateSet((row) => ({
        usedAt: now,
        warnedAt: null,
        countedAt: null,
        missedWarningAt: row.fn.coalesce("lastUses.warnedAt", "lastUses.missedWarningAt"),
      })),
    )
    .execute();
}

/** Gives the function to call at each request of a person's. It writes once an hour for each. */
export function trackUses(db: Db, clock: Clock, log: Log): (userId: string) => Promise<void> {
  const recorded = new LRUCache<string, number>({ max: REMEMBERED_USERS });
  return async (userId) => {
    const now = clock.now();
    if (Math.abs(now.getTime() - (recorded.get(userId) ?? 0)) < RECORD_EVERY) return;
    // With the disk full, people can still read. Their next request tries again.
    await recordUse(db, userId, now).then(
      () => recorded.set(userId, now.getTime()),
      (error) => log.error({ error }, "a use was not recorded"),
    );
  };
}

/** Signing in counts as a use, and so does whatever reads or renews a session. */
export function sessionUses(
  noteUse: (userId: string) => Promise<void>,
): Pick<BetterAuthPlugin, "id" | "hooks"> {
  const handler = createAuthMiddleware(async ({ context }) => {
    const userId = (context.newSession ?? context.session)?.user.id;
    if (userId) await noteUse(userId);
  });
  return { id: "session-uses", hooks: { after: [{ matcher: () => true, handler }] } };
}
