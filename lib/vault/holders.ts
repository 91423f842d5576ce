import { later, SECOND } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";

/** An instance that has not been heard from for this long is taken to be gone. */
export const HOLDER_LEASE = 90 * SECOND;

/** Tells the other instances which master key this one lists first. */
export async function announceHolder(db: Db, id: string, masterId: string, now: Date): Promise<void> {
  await db
    .insertInto("keyHolders")
    .values({ id, masterId, seenAt: now })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ masterId, seenAt: now }))
    .execute();
}

export async function removeHolder(db: Db, id: string): Promise<void> {
  await db.deleteFrom("keyHolders").where("id", "=", id).execute();
}

/** `isAlone` is for the embedded database, whose lock on the folder shows that all earlier holders are gone. */
export async function removeGoneHolders(db: Db, now: Date, isAlone: boolean): Promise<void> {
  await db
    .deleteFrom("keyHolders")
    .$if(!isAlone, (query) => query.where("seenAt", "<=", later(now, -HOLDER_LEASE)))
    .execute();
}

/** The key that each other running instance lists first. */
export async function firstKeysOfOthers(db: Db, ownId: string, now: Date): Promise<string[]> {
  const rows = await db
    .selectFrom("keyHolders")
    .select("masterId")
    .where("id", "<>", ownId)
    .where("seenAt", ">", later(now, -HOLDER_LEASE))
    .execute();
  return rows.map(({ masterId }) => masterId);
}
