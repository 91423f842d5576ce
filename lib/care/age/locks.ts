import { recordAudit } from "../../accounts/audit.ts";
import type { Db } from "../../db/tables.ts";
import { readLockCode } from "./lock-code.ts";

/** `email` is null for a guest. */
export type LockedAccount = { id: string; email: string | null; code: string; at: Date };

const LISTED = 50;

/** An account that is already locked keeps its code. */
export async function lockAccount(db: Db, userId: string, code: string, now: Date): Promise<void> {
  await db
    .updateTable("users")
    .set({ ageLock: code, ageLockedAt: now })
    .where("id", "=", userId)
    .where("ageLock", "is", null)
    .execute();
}

/** The code in a browser's cookie, unless an admin has lifted it. */
export async function markInForce(db: Db, cookie: string | undefined): Promise<string | null> {
  const code = readLockCode(cookie ?? "");
  if (!code) return null;
  const lifted = await db.selectFrom("liftedAgeLocks").select("code").where("code", "=", code).execute();
  return lifted.length > 0 ? null : code;
}

/** Reopens every account and browser that holds the code. */
export function liftLock(db: Db, code: string, now: Date, actorId: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await trx
      .insertInto("liftedAgeLocks")
      .values({ code, at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const reopened = await trx
      .updateTable("users")
      .set({ ageLock: null, ageLockedAt: null })
      .where("ageLock", "=", code)
      .returning("id")
      .execute();
    for (const { id: targetId } of reopened.length > 0 ? reopened : [{ id: null }])
      await recordAudit(trx, { actorId, action: "age_lock_lifted", targetId }, now);
  });
}

/** The latest ones. An older one is lifted by its code. */
export async function listLockedAccounts(db: Db): Promise<LockedAccount[]> {
  const rows = await db
    .selectFrom("users")
    .select(["id", "email", "isAnonymous", "ageLock as code", "ageLockedAt as at"])
    .where("ageLock", "is not", null)
    .$narrowType<{ code: string; at: Date }>()
    .orderBy("ageLockedAt", "desc")
    .limit(LISTED)
    .execute();
  return rows.map(({ isAnonymous, email, ...row }) => ({ ...row, email: isAnonymous ? null : email }));
}
