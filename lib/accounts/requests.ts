import type { Selectable } from "kysely";
import { DAY, later } from "../config/clock.ts";
import type { AuditDetail } from "../db/staff-tables.ts";
import type { Db, Tables } from "../db/tables.ts";
import { adminIds, lockRoles } from "./admins.ts";
import { type AuditAction, recordAudit } from "./audit.ts";

// What waits for a second admin. Whatever takes a transaction here needs `lockRoles` first.

const REQUEST_DAYS = 7;

export type StaffRequest = Selectable<Tables["staffRequests"]>;

type Ending = Exclude<Extract<AuditAction, `request_${string}`>, "request_made">;

const detailOf = ({ id, kind, role }: StaffRequest): AuditDetail => ({ request: id, kind, to: role });

/** False when the same is already waiting, whoever asked. Asking again is no approval, and buys no time. */
export async function openRequest(
  trx: Db,
  asked: Omit<StaffRequest, "id" | "expiresAt">,
  now: Date,
): Promise<boolean> {
  const request = await trx
    .insertInto("staffRequests")
    .values({ ...asked, expiresAt: later(now, REQUEST_DAYS * DAY) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!request) return false;
  const { requesterId: actorId, targetId } = request;
  await recordAudit(trx, { actorId, action: "request_made", targetId, detail: detailOf(request) }, now);
  return true;
}

export async function endRequest(
  trx: Db,
  request: StaffRequest,
  { actorId, action }: { actorId: string | null; action: Ending },
  now: Date,
): Promise<void> {
  await trx.deleteFrom("staffRequests").where("id", "=", request.id).execute();
  await recordAudit(trx, { actorId, action, targetId: request.targetId, detail: detailOf(request) }, now);
}

function isVoid({ kind, requesterId, targetId }: StaffRequest, admins: string[]): boolean {
  const isDone = kind !== "erase" && admins.includes(targetId) === (kind === "grant_admin");
  return isDone || !admins.includes(requesterId);
}

/** Ends those that have lapsed or lost their point. `leavingId` is someone who is about to be erased. */
export async function endStaleRequests(trx: Db, now: Date, leavingId?: string): Promise<void> {
  const requests = await trx.selectFrom("staffRequests").selectAll().orderBy("expiresAt").execute();
  if (requests.length === 0) return;
  const admins = (await adminIds(trx)).filter((id) => id !== leavingId);
  for (const request of requests) {
    const hasLapsed = request.expiresAt <= now;
    if (!hasLapsed && request.targetId !== leavingId && !isVoid(request, admins)) continue;
    const action = hasLapsed ? "request_lapsed" : "request_voided";
    await endRequest(trx, request, { actorId: null, action }, now);
  }
}

/** So that the log tells of a lapse even when no admin does anything. */
export function sweepRequests(db: Db, now: Date): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockRoles(trx);
    await endStaleRequests(trx, now);
  });
}

/** What an admin may do with a request. */
export const ANSWERS = ["approve", "decline", "withdraw"] as const;

export type Answer = (typeof ANSWERS)[number];

/** Its target may decline it only if nobody else could, or one admin could fend off all the others. */
export function answersOpenTo(
  adminId: string,
  { requesterId, targetId }: Pick<StaffRequest, "requesterId" | "targetId">,
  admins: string[],
): Answer[] {
  if (adminId === requesterId) return ["withdraw"];
  return adminId === targetId && admins.length > 2 ? ["approve"] : ["approve", "decline"];
}
