import type { Db } from "../db/tables.ts";
import { adminIds } from "./admins.ts";
import { type Named, namesOf } from "./directory.ts";
import { type Answer, answersOpenTo, type StaffRequest } from "./requests.ts";

export type WaitingRequest = Omit<StaffRequest, "requesterId" | "targetId"> & {
  requester: Named;
  target: Named;
  answers: Answer[];
};

/** As one admin sees them, oldest first. */
export async function listRequests(db: Db, adminId: string, now: Date): Promise<WaitingRequest[]> {
  const requests = await db
    .selectFrom("staffRequests")
    .selectAll()
    .where("expiresAt", ">", now)
    .orderBy("expiresAt")
    .orderBy("id")
    .execute();
  const admins = await adminIds(db);
  const named = await namesOf(
    db,
    requests.flatMap(({ requesterId, targetId }) => [requesterId, targetId]),
  );
  return requests.map(({ requesterId, targetId, ...request }) => ({
    ...request,
    requester: named(requesterId),
    target: named(targetId),
    answers: answersOpenTo(adminId, { requesterId, targetId }, admins),
  }));
}

/** Those that this admin could approve. */
export async function countAwaiting(db: Db, adminId: string, now: Date): Promise<number> {
  const { count } = await db
    .selectFrom("staffRequests")
    .select((eb) => eb.fn.countAll().as("count"))
    .where("requesterId", "!=", adminId)
    .where("expiresAt", ">", now)
    .executeTakeFirstOrThrow();
  return Number(count);
}
