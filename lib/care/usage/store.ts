import { sql } from "kysely";
import type { Person } from "../../accounts/people.ts";
import { localDay } from "../../config/clock.ts";
import type { Db, Tables } from "../../db/tables.ts";
import { type Reader, readAlone, reader, type Write, writeTogether } from "../../db/together.ts";
import { aiNoticeDue } from "./ai-notice.ts";
import { type DayOfUse, dayBefore, extendSitting } from "./sitting.ts";

const WEEK = 7;
export const KEPT_DAYS = 90;

type StoredSitting = Pick<Tables["sittings"], "startedAt" | "lastAt" | "aiNoticeAt">;

/** It locks the row, since their chats with two personas share one sitting. */
export function sittingReader(trx: Db, userId: string): Reader<StoredSitting | undefined> {
  const sitting = trx.selectFrom("sittings").select(["startedAt", "lastAt", "aiNoticeAt"]);
  return reader(sitting.where("userId", "=", userId).forNoKeyUpdate(), ([row]) => row);
}

/** For someone who had no sitting, and so no row to lock. */
export async function lockFirstSitting(trx: Db, userId: string): Promise<StoredSitting | undefined> {
  await sql`select pg_advisory_xact_lock(hashtext(${`perto.sitting.${userId}`}))`.execute(trx);
  return readAlone(sittingReader(trx, userId));
}

/** The writes that add a message to the person's time. `before` must be locked. */
export function counting(
  trx: Db,
  person: Person,
  before: StoredSitting | undefined,
  { id, at: now }: { id: string; at: Date },
): Write[] {
  const userId = person.id;
  const { sitting, added } = extendSitting(before, now, person.timeZone);
  const notice = { aiNoticeAt: now, aiNoticeFor: id };
  const isNoticeDue =
    before &&
    aiNoticeDue(
      { shownAt: before.aiNoticeAt.getTime(), lastMessageAt: before.lastAt.getTime() },
      now.getTime(),
    );

  const writes: Write[] = [
    before
      ? trx
          .updateTable("sittings")
          .set({ ...sitting, ...(isNoticeDue && notice) })
          .where("userId", "=", userId)
      : trx.insertInto("sittings").values({ userId, ...sitting, ...notice }),
    trx
      .insertInto("usageDays")
      .values(added.map((day) => ({ userId, ...day })))
      .onConflict((conflict) =>
        conflict.columns(["userId", "day"]).doUpdateSet({
          spentMs: sql<number>`usage_days.spent_ms + excluded.spent_ms`,
          lateMs: sql<number>`usage_days.late_ms + excluded.late_ms`,
          longestSittingMs: sql<number>`greatest(usage_days.longest_sitting_ms, excluded.longest_sitting_ms)`,
        }),
      ),
  ];
  if (!isNoticeDue) return writes;
  const oldest = dayBefore(localDay(now, person.timeZone), KEPT_DAYS);
  return [...writes, trx.deleteFrom("usageDays").where("userId", "=", userId).where("day", "<", oldest)];
}

/** Adds a message to the person's time. It reads one row, however long their history. */
export async function countMessage(trx: Db, person: Person, id: string, at: Date): Promise<void> {
  const before = (await readAlone(sittingReader(trx, person.id))) ?? (await lockFirstSitting(trx, person.id));
  await writeTogether(trx, counting(trx, person, before, { id, at }));
}

/** Seven days of the person's own calendar, the last being today. */
export function weekReader(db: Db, person: Person, now: Date): Reader<DayOfUse[]> {
  const today = localDay(now, person.timeZone);
  const days = Array.from({ length: WEEK }, (_, index) => dayBefore(today, WEEK - 1 - index));
  const query = db
    .selectFrom("usageDays")
    .select(["day", "spentMs", "lateMs", "longestSittingMs"])
    .where("userId", "=", person.id)
    .where("day", "in", days);
  return reader(query, (rows) =>
    days.map(
      (day) => rows.find((row) => row.day === day) ?? { day, spentMs: 0, lateMs: 0, longestSittingMs: 0 },
    ),
  );
}

export const readWeek = (db: Db, person: Person, now: Date): Promise<DayOfUse[]> =>
  readAlone(weekReader(db, person, now));

/** The messages that the latest notice and the latest nudge went with. */
export function noticedReader(
  db: Db,
  userId: string,
): Reader<{ aiNoticeFor: string; nudgeFor: string | null } | undefined> {
  const query = db.selectFrom("sittings").select(["aiNoticeFor", "nudgeFor"]).where("userId", "=", userId);
  return reader(query, ([row]) => row);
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
