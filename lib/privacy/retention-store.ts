import { type RawBuilder, type SqlBool, sql } from "kysely";
import { DAY, later, MINUTE } from "../config/clock.ts";
import type { Retention } from "../config/schedules.ts";
import type { Db } from "../db/tables.ts";

/** A warning starts again when Perto was off for longer than this, so that no such start is met with erasures. */
const LONGEST_OUTAGE = 7 * DAY;

/** Time enough for the instance that made a warning to deliver it, and less than the time between runs. */
const REDELIVER_AFTER = 50 * MINUTE;

/** One run. Each change takes up to `batch` people, and returns them. `delivers` says that warnings are sent. */
export type Sweep = { db: Db; retention: Retention; now: Date; batch: number; delivers: boolean };

/** Whether a row's warning has yet to reach someone who has an address. */
function isUndelivered({ delivers }: Sweep): RawBuilder<SqlBool> {
  return sql`(${delivers} and not warning_delivered
    and exists (select from perto.users where users.id = last_uses.user_id and not is_anonymous))`;
}

/** Whether a row of `last_uses` has gone unused for as long as the rule for its kind of user allows. */
function isIdle({ retention: { guestDays, accountDays }, now }: Sweep): RawBuilder<SqlBool> {
  const cutoff = (days: number | null): Date | null => (days ? later(now, -days * DAY) : null);
  return sql`exists (
    select from perto.users
    where users.id = last_uses.user_id and role = 'user' and last_uses.used_at <=
      case when is_anonymous then ${cutoff(guestDays)}::timestamptz else ${cutoff(accountDays)}::timestamptz end
  )`;
}

/** Skips rows that are locked: someone is using the account, or another instance has the row in hand. */
async function change(
  { db, batch }: Sweep,
  where: RawBuilder<unknown>,
  set: RawBuilder<unknown>,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with batch as materialized (
      select user_id as id from perto.last_uses where ${where} limit ${batch} for update skip locked
    )
    update perto.last_uses set ${set} from batch where user_id = batch.id returning batch.id`.execute(db);
  return rows.map(({ id }) => id);
}

/** Someone with no use on record is counted from now. */
export async function enrol({ db, now, batch }: Sweep): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    insert into perto.last_uses (user_id, used_at)
    select id, ${now}::timestamptz from perto.users
    where not exists (select from perto.last_uses where user_id = users.id)
    order by id limit ${batch} for key share skip locked
    on conflict do nothing returning user_id as id`.execute(db);
  return rows.map(({ id }) => id);
}

/** Takes back the warnings that the rule no longer calls for, or that an outage broke off. */
export function withdrawWarnings(sweep: Sweep): Promise<string[]> {
  return change(
    sweep,
    sql`warned_at is not null and (counted_at < ${later(sweep.now, -LONGEST_OUTAGE)} or not ${isIdle(sweep)})`,
    sql`warned_at = null, counted_at = null`,
  );
}

/** Each person is returned to one instance only. A warning that was not delivered starts again. */
export function warnIdle(sweep: Sweep): Promise<string[]> {
  const isDueAgain = sql`warned_at <= ${later(sweep.now, -REDELIVER_AFTER)} and ${isUndelivered(sweep)}`;
  return change(
    sweep,
    sql`(warned_at is null or ${isDueAgain}) and ${isIdle(sweep)}`,
    sql`warned_at = ${sweep.now}, counted_at = ${sweep.now}, warned_days = 0, warning_delivered = false`,
  );
}

export async function markDelivered({ db, now }: Sweep, userId: string): Promise<void> {
  await sql`update perto.last_uses set warning_delivered = true
    where user_id = ${userId} and warned_at = ${now}`.execute(db);
}

/** Counts today (in UTC) once toward each warning. A day on which Perto never ran is not counted. */
export function countDay(sweep: Sweep): Promise<string[]> {
  const { now } = sweep;
  const midnight = later(now, -(now.getTime() % DAY));
  return change(
    sweep,
    sql`counted_at < ${midnight} and counted_at >= ${later(now, -LONGEST_OUTAGE)}`,
    sql`counted_at = ${now}, warned_days = warned_days + 1`,
  );
}

/** The next person after `afterId` whose warning has run its whole course. */
export async function nextToErase(sweep: Sweep, afterId: string): Promise<string | undefined> {
  const { db, retention, now } = sweep;
  const row = await db
    .selectFrom("lastUses")
    .select("userId")
    .where("userId", ">", afterId)
    .where("warnedDays", ">=", retention.warningDays)
    .where("warnedAt", "<=", later(now, -retention.warningDays * DAY))
    .where("countedAt", ">=", later(now, -LONGEST_OUTAGE))
    .where(isIdle(sweep))
    .where(sql<SqlBool>`not ${isUndelivered(sweep)}`)
    .orderBy("userId")
    .limit(1)
    .executeTakeFirst();
  return row?.userId;
}
