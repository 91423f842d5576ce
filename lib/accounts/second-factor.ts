import { sql } from "kysely";
import { HOUR, MINUTE } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import { forgetGuesses } from "./guesses.ts";
import { type Session, signOutEverywhere } from "./sessions.ts";

// A working day. Use does not extend it.
const STAFF_PAGES_FOR = 12 * HOUR;
const CHANGES_FOR = 5 * MINUTE;
// A code is good for three steps of 30 seconds, in which at most four others are.
const SPENT_CODES_KEPT = 16;

/** What a session may do on the strength of the last code that it gave. */
export type Standing = { isEnrolled: boolean; opensStaffPages: boolean; mayChangeFactor: boolean };

export async function standingOf(db: Db, session: Session, now: Date): Promise<Standing> {
  const row = await db
    .selectFrom("sessions")
    .innerJoin("users", "users.id", "sessions.userId")
    .select(["twoFactorEnabled", "codePassedAt"])
    .where("sessions.id", "=", session.id)
    .where("userId", "=", session.userId)
    .executeTakeFirst();
  const isEnrolled = row?.twoFactorEnabled ?? false;
  const age = isEnrolled && row?.codePassedAt ? now.getTime() - row.codePassedAt.getTime() : Infinity;
  return { isEnrolled, opensStaffPages: age < STAFF_PAGES_FOR, mayChangeFactor: age < CHANGES_FOR };
}

export async function recordPassedCode(db: Db, sessionId: string, now: Date): Promise<void> {
  await db.updateTable("sessions").set({ codePassedAt: now }).where("id", "=", sessionId).execute();
}

/** False if it is spent already. It comes before the check, so that of two requests with one code only one goes on. */
export async function spendCode(db: Db, userId: string, code: string): Promise<boolean> {
  const row = await db
    .updateTable("twoFactors")
    .set({
      spentCodes: sql`spent_codes[greatest(1, cardinality(spent_codes) - ${SPENT_CODES_KEPT - 2}):] || ${code}::text`,
    })
    .where("userId", "=", userId)
    .where(sql<boolean>`${code}::text <> all(spent_codes)`)
    .returning("userId")
    .executeTakeFirst();
  return row !== undefined;
}

/** For a code that was refused, so that wrong guesses cannot push a right one off the list. */
export async function unspendCode(db: Db, userId: string, code: string): Promise<void> {
  await db
    .updateTable("twoFactors")
    .set({ spentCodes: sql`array_remove(spent_codes, ${code}::text)` })
    .where("userId", "=", userId)
    .execute();
}

/** For someone who lost their authenticator. It signs them out everywhere. False if they had none. */
export async function clearSecondFactor(db: Db, userId: string): Promise<boolean> {
  if (!db.isTransaction) return db.transaction().execute((trx) => clearSecondFactor(trx, userId));
  const user = await db
    .updateTable("users")
    .set({ twoFactorEnabled: false })
    .where("id", "=", userId)
    .where("twoFactorEnabled", "=", true)
    .returning("email")
    .executeTakeFirst();
  await db.deleteFrom("twoFactors").where("userId", "=", userId).execute();
  await signOutEverywhere(db, userId);
  if (user) await forgetGuesses(db, user.email, "code");
  return user !== undefined;
}
