import type { Person } from "../accounts/people.ts";
import type { Retention } from "../config/schedules.ts";
import type { Db } from "../db/tables.ts";

/** What holds for one person. `idleDays` is null if they are never erased for inactivity. */
export type RetentionRule = { idleDays: number | null; warningDays: number; isMailed: boolean };

export function ruleFor(person: Pick<Person, "email" | "role">, retention: Retention): RetentionRule {
  const { guestDays, accountDays, warningDays } = retention;
  if (person.role !== "user") return { idleDays: null, warningDays, isMailed: false };
  if (!person.email) return { idleDays: guestDays, warningDays, isMailed: false };
  return { idleDays: accountDays, warningDays, isMailed: retention.isMailed ?? false };
}

/** The date of a warning that the person's return cancelled, until they have read of it. */
export async function missedWarning(db: Db, userId: string): Promise<Date | null> {
  const row = await db
    .selectFrom("lastUses")
    .select("missedWarningAt")
    .where("userId", "=", userId)
    .executeTakeFirst();
  return row?.missedWarningAt ?? null;
}

export async function markWarningRead(db: Db, userId: string): Promise<void> {
  await db.updateTable("lastUses").set({ missedWarningAt: null }).where("userId", "=", userId).execute();
}
