import { findAccount, lockAsAdmin } from "../accounts/admins.ts";
import { recordAudit } from "../accounts/audit.ts";
import {
  type Answer,
  answersOpenTo,
  endRequest,
  endStaleRequests,
  openRequest,
  type StaffRequest,
} from "../accounts/requests.ts";
import { roleBefore, writeRole } from "../accounts/roles.ts";
import { Problem } from "../config/problem.ts";
import type { Services } from "../conversation/services.ts";
import type { Db, Role } from "../db/tables.ts";
import { deleteAccount, finishErasure } from "./erase.ts";

// What one admin may not do alone once there are two.

/** What came of asking. */
export type Effect = "done" | "requested" | "already_requested";

type Wish = Omit<StaffRequest, "id" | "expiresAt">;

type Work = {
  trx: Db;
  now: Date;
  admins: string[];
  carryOut(wish: Wish): Promise<void>;
};

const ENDINGS = {
  approve: "request_approved",
  decline: "request_declined",
  withdraw: "request_withdrawn",
} as const;

/** One transaction under the lock, in which every request that is left is still good. */
async function asAdmin<T>(services: Services, actorId: string, work: (work: Work) => Promise<T>): Promise<T> {
  let erased: string[] | undefined;
  const result = await services.db.transaction().execute(async (trx) => {
    const admins = await lockAsAdmin(trx, actorId);
    const now = services.clock.now();
    await endStaleRequests(trx, now);
    async function carryOut({ requesterId, targetId, role }: Wish): Promise<void> {
      if (role) {
        await writeRole(trx, { actorId: requesterId, userId: targetId, role }, now);
        return;
      }
      await recordAudit(trx, { actorId: requesterId, action: "account_erased", targetId }, now);
      erased = await deleteAccount(trx, services.vault, targetId, now);
    }
    return work({ trx, now, admins, carryOut });
  });
  if (erased) await finishErasure(services, erased);
  return result;
}

async function doOrAsk({ trx, now, admins, carryOut }: Work, wish: Wish): Promise<Effect> {
  if (admins.length > 1) return (await openRequest(trx, wish, now)) ? "requested" : "already_requested";
  await carryOut(wish);
  return "done";
}

/**
 * Taking the role from another admin needs approval as much as granting it does: one could otherwise demote the
 * other and go on alone. Stepping down needs none.
 */
export function changeRole(services: Services, actorId: string, userId: string, role: Role): Promise<Effect> {
  return asAdmin(services, actorId, async (work) => {
    const change = { actorId, userId, role };
    const from = await roleBefore(work.trx, change);
    if ((from === "admin") !== (role === "admin") && userId !== actorId) {
      const kind = role === "admin" ? "grant_admin" : "remove_admin";
      return doOrAsk(work, { kind, requesterId: actorId, targetId: userId, role });
    }
    await writeRole(work.trx, change, work.now);
    return "done";
  });
}

export function eraseSomeone(services: Services, actorId: string, userId: string): Promise<Effect> {
  return asAdmin(services, actorId, async (work) => {
    if (userId === actorId) throw new Problem("own_account");
    await findAccount(work.trx, userId);
    return doOrAsk(work, { kind: "erase", requesterId: actorId, targetId: userId, role: null });
  });
}

export function answerRequest(
  services: Services,
  actorId: string,
  id: string,
  answer: Answer,
): Promise<void> {
  return asAdmin(services, actorId, async ({ trx, now, admins, carryOut }) => {
    const request = await trx.selectFrom("staffRequests").selectAll().where("id", "=", id).executeTakeFirst();
    if (!request) throw new Problem("request_ended");
    if (!answersOpenTo(actorId, request, admins).includes(answer)) throw new Problem("other_admin_required");
    await endRequest(trx, request, { actorId, action: ENDINGS[answer] }, now);
    if (answer === "approve") await carryOut(request);
  });
}
