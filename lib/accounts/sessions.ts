import { type SelectQueryBuilder, sql } from "kysely";
import type { Db, Tables } from "../db/tables.ts";

/** A session cookie's row. */
export type Session = { id: string; userId: string };

export type SessionView = {
  id: string;
  ipAddress: string | null;
  userAgent: string | null;
  createdAt: Date;
};

/** Its row, unless it has ended. better-auth ends a session by the system's clock, and not by ours. */
export function standingSession(
  db: Db,
  id: string,
): SelectQueryBuilder<Tables, "sessions", { userId: string }> {
  return db.selectFrom("sessions").select("userId").where("id", "=", id).where("expiresAt", ">", new Date());
}

/** Newest first. */
export function listSessions(db: Db, userId: string): Promise<SessionView[]> {
  return db
    .selectFrom("sessions")
    .select(["id", "ipAddress", "userAgent", "createdAt"])
    .where("userId", "=", userId)
    .where("expiresAt", ">", new Date())
    .orderBy("createdAt", "desc")
    .execute();
}

/** False for a missing session and for someone else's. */
export async function endSession(db: Db, { id, userId }: Session): Promise<boolean> {
  const ended = db.deleteFrom("sessions").where((eb) => eb.and({ id, userId }));
  return (await ended.returning("id").executeTakeFirst()) !== undefined;
}

/** Ends every session but `keptId`, and every sign-in or enrolment that is waiting for its code. API keys stay. */
export async function signOutEverywhere(db: Db, userId: string, keptId?: string): Promise<void> {
  await db.deleteFrom("twoFactors").where("userId", "=", userId).where("verified", "=", false).execute();
  await sql`delete from perto.verifications where value = ${userId} and identifier like '2fa-%'`.execute(db);
  const all = db.deleteFrom("sessions").where("userId", "=", userId);
  await (keptId ? all.where("id", "<>", keptId) : all).execute();
}
