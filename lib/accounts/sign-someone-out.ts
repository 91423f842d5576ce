import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { findAccount, lockAsAdmin } from "./admins.ts";
import { recordAudit } from "./audit.ts";
import { signOutEverywhere } from "./sessions.ts";

/** A guest's session is their only way in, so ending it would be an erasure that no second admin had approved. */
export function signSomeoneOut(db: Db, actorId: string, userId: string, now: Date): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockAsAdmin(trx, actorId);
    if ((await findAccount(trx, userId)).isAnonymous) throw new Problem("guest_stays_signed_in");
    await signOutEverywhere(trx, userId);
    await recordAudit(trx, { actorId, action: "signed_out", targetId: userId }, now);
  });
}
