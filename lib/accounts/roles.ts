import { Problem } from "../config/problem.ts";
import type { Db, Role } from "../db/tables.ts";
import { adminIds, findAccount, lockRoles } from "./admins.ts";
import { recordAudit } from "./audit.ts";
import { endStaleRequests } from "./requests.ts";

export const ROLES = ["user", "analyst", "admin"] as const satisfies Role[];

/** `actorId` is null for the command line. */
export type RoleChange = { actorId: string | null; userId: string; role: Role };

/** The role that they have now. A guest could lose a staff role with a cookie, and has no password to go with a code. */
export async function roleBefore(db: Db, { userId, role }: RoleChange): Promise<Role> {
  const account = await findAccount(db, userId);
  if (account.isAnonymous && role !== "user") throw new Problem("guest_has_no_role");
  return account.role;
}

/** Needs `lockRoles`. False when they had the role already. */
export async function writeRole(trx: Db, change: RoleChange, now: Date): Promise<boolean> {
  const { actorId, userId, role } = change;
  const from = await roleBefore(trx, change);
  if (from === role) return false;
  if (from === "admin" && (await adminIds(trx)).length === 1) throw new Problem("last_admin");
  await trx.updateTable("users").set({ role, updatedAt: now }).where("id", "=", userId).execute();
  // A link for claiming the role would otherwise make a second admin whom nobody had approved.
  if (role === "admin") await trx.deleteFrom("invitations").where("role", "=", "admin").execute();
  await recordAudit(
    trx,
    { actorId, action: "role_changed", targetId: userId, detail: { from, to: role } },
    now,
  );
  await endStaleRequests(trx, now);
  return true;
}

/** Asks no second admin, so it is for the operator alone. False when they had the role already. */
export function setRole(db: Db, change: RoleChange, now: Date): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    await lockRoles(trx);
    return writeRole(trx, change, now);
  });
}
