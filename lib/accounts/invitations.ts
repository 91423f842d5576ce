import { hash, randomBytes } from "node:crypto";
import { DAY, later } from "../config/clock.ts";
import { Problem } from "../config/problem.ts";
import type { Db, Role } from "../db/tables.ts";
import { adminIds, lockRoles } from "./admins.ts";
import { recordAudit } from "./audit.ts";

const VALID_FOR = 7 * DAY;

const hashOf = (token: string): string => hash("sha256", token);

/** Returns the token for a one-time link. Only its hash is stored. */
export async function createInvitation(db: Db, role: Role, now: Date): Promise<string> {
  const token = randomBytes(24).toString("base64url");
  await db.deleteFrom("invitations").where("expiresAt", "<=", now).execute();
  await db
    .insertInto("invitations")
    .values({ tokenHash: hashOf(token), role, expiresAt: later(now, VALID_FOR) })
    .execute();
  return token;
}

/** An admin's invitation to join. Returns its token. */
export function inviteSomeone(db: Db, actorId: string, now: Date): Promise<string> {
  return db.transaction().execute(async (trx) => {
    const token = await createInvitation(trx, "user", now);
    const { id } = await trx
      .selectFrom("invitations")
      .select("id")
      .where("tokenHash", "=", hashOf(token))
      .executeTakeFirstOrThrow();
    await recordAudit(trx, { actorId, action: "invitation_made", detail: { invitation: id } }, now);
    return token;
  });
}

export type OpenInvitation = { id: string; expiresAt: Date };

/** Newest first. */
export function listInvitations(db: Db, now: Date): Promise<OpenInvitation[]> {
  return db
    .selectFrom("invitations")
    .select(["id", "expiresAt"])
    .where((eb) => eb.and({ role: "user", admitted: false }))
    .where("expiresAt", ">", now)
    .orderBy("expiresAt", "desc")
    .execute();
}

/** One that has just been used is refused, so that the admin does not take it for stopped. */
export function revokeInvitation(db: Db, actorId: string, id: string, now: Date): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const revoked = await trx
      .deleteFrom("invitations")
      .where((eb) => eb.and({ id, role: "user", admitted: false }))
      .returning("id")
      .executeTakeFirst();
    if (!revoked) throw new Problem("link_invalid");
    await recordAudit(trx, { actorId, action: "invitation_revoked", detail: { invitation: id } }, now);
  });
}

/** A token for claiming the admin role, or null once someone has it. */
export async function offerAdminClaim(db: Db, now: Date): Promise<string | null> {
  return (await adminIds(db)).length > 0 ? null : createInvitation(db, "admin", now);
}

/** An admin's link stays open after it made an account, until that account claims the role. */
export async function isInvitationOpen(db: Db, token: string, role: Role, now: Date): Promise<boolean> {
  const row = await db
    .selectFrom("invitations")
    .select("admitted")
    .where("tokenHash", "=", hashOf(token))
    .where("role", "=", role)
    .where("expiresAt", ">", now)
    .executeTakeFirst();
  return row !== undefined && (role === "admin" || !row.admitted);
}

/** Spends a link on one sign-up. False when it is spent, expired or of none of these roles. */
export async function admit(db: Db, token: string, roles: Role[], now: Date): Promise<boolean> {
  const row = await db
    .updateTable("invitations")
    .set({ admitted: true })
    .where("tokenHash", "=", hashOf(token))
    .where("role", "in", roles)
    .where("admitted", "=", false)
    .where("expiresAt", ">", now)
    .returning("role")
    .executeTakeFirst();
  return row !== undefined;
}

/** Gives a link back after its sign-up failed. */
export async function undoAdmission(db: Db, token: string): Promise<void> {
  await db
    .updateTable("invitations")
    .set({ admitted: false })
    .where("tokenHash", "=", hashOf(token))
    .execute();
}

/** Makes the user the admin and voids every claim link. False when this link is not open. */
export function claimAdmin(db: Db, token: string, userId: string, now: Date): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    await lockRoles(trx);
    // An instance that was starting during a claim may have printed a link since.
    if ((await adminIds(trx)).length > 0 || !(await isInvitationOpen(trx, token, "admin", now))) return false;
    await trx.deleteFrom("invitations").where("role", "=", "admin").execute();
    await trx.updateTable("users").set({ role: "admin" }).where("id", "=", userId).execute();
    await recordAudit(trx, { actorId: userId, action: "admin_claimed", targetId: userId }, now);
    return true;
  });
}
