import { sql } from "kysely";
import type { Person } from "../../accounts/people.ts";
import { localDay } from "../../config/clock.ts";
import type { Db } from "../../db/tables.ts";
import { aiNoticeDue } from "./ai-notice.ts";
import { type DayOfUse, dayBefore, extendSitting } from "./sitting.ts";

const WEEK = 7;
export const KEPT_DAYS = 90;

/** Adds a message to the person's time. It reads one row, however long their history. */
export async function countMessage(trx: Db, person: Person, messageId: string, now: Date): Promise<void> {
  const userId = person.id;
  // Their chats with two personas share one sitting.
  await sql`select pg_advisory_xact_lock(hashtext(${`perto.sitting.${userId}`}))`.execute(trx);
  const before = await trx.selectFrom("sittings").selectAll().where("userId", "=", userId).executeTakeFirst();
  const { sitting, added } = extendSitting(before, now, person.timeZone);
  const notice = { aiNoticeAt: now, aiNoticeFor: messageId };
  const isNoticeDue =
    before &&
    aiNoticeDue(
      { shownAt: before.aiNoticeAt.getTime(), lastMessageAt: before.lastAt.getTime() },
      now.getTime(),
    );

  await trx
    .insertInto("sittings")
    .values({ userId, ...sitting, ...notice })
    .onConflict((conflict) =>
      conflict.column("userId").doUpdateSet({ ...sitting, ...(isNoticeDue && notice) }),
    )
    .execute();
  await trx
    .insertInto("usageDays")
    .values(added.map((day) => ({ userId, ...day })))
    .onConflict((conflict) =>
      conflict.columns(["userId", "day"]).doUpdateSet({
        spentMs: sql<number>`usage_days.spent_ms + excluded.spent_ms`,
        lateMs: sql<number>`usage_days.late_ms + excluded.late_ms`,
        longestSittingMs: sql<number>`greatest(usage_days.longest_sitting_ms, excluded.longest_sitting_ms)`,
      }),
    )
    .execute();
  if (isNoticeDue) {
    const oldest = dayBefore(localDay(now, person.timeZone), KEPT_DAYS);
    await trx.deleteFrom("usageDays").where("userId", "=", userId).where("day", "<", oldest).execute();
  }
}

/** Seven days of the person's own calendar, the last being today. */
export async function readWeek(db: Db, person: Person, now: Date): Promise<DayOfUse[]> {
  const today = localDay(now, person.timeZone);
  const days = Array.from({ length: WEEK }, (_, index) => dayBefore(today, WEEK - 1 - index));
  const rows = await db
    .selectFrom("usageDays")
    .select(["day", "spentMs", "lateMs", "longestSittingMs"])
    .where("userId", "=", person.id)
    .where("day", "in", days)
    .execute();
  return days.map(
    (day) => rows.find((row) => row.day === day) ?? { day, spentMs: 0, lateMs: 0, longestSittingMs: 0 },
  );
}

export function noticedMessages(
  db: Db,
  userId: string,
): Promise<{ aiNoticeFor: string; nudgeFor: string | null } | undefined> {
  return db
    .selectFrom("sittings")
    .select(["aiNoticeFor", "nudgeFor"])
    .where("userId", "=", userId)
    .executeTakeFirst();
}

/** True for the one message that gets the nudge, after which none does until `until`. */
export async function claimNudge(
  db: Db,
  userId: string,
  messageId: string,
  now: Date,
  until: Date,
): Promise<boolean> {
  const claimed = await db
    .updateTable("sittings")
    .set({ nudgeFor: messageId, noNudgeUntil: until })
    .where("userId", "=", userId)
    .where((eb) => eb.or([eb("noNudgeUntil", "is", null), eb("noNudgeUntil", "<=", now)]))
    .returning("userId")
    .execute();
  return claimed.length > 0;
}

export async function postponeNudge(db: Db, userId: string, until: Date): Promise<void> {
  await db
    .updateTable("sittings")
    .set({ noNudgeUntil: sql<Date>`greatest(no_nudge_until, ${until})` })
    .where("userId", "=", userId)
    .execute();
}
