import { randomBytes, randomUUID } from "node:crypto";
import { DAY, later } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import { KEY_BYTES, seal } from "./cipher.ts";
import type { MasterKeys } from "./master-key.ts";
import { HELD_KINDS, holdWrapping, unwrap, unwrapWithMaster } from "./wrapping.ts";

/** Marks every user's key as due for replacement, unless that was last done under `minDays` ago. */
export async function retireUserKeys(db: Db, now: Date, minDays = 0): Promise<void> {
  await db
    .updateTable("keyRotation")
    .set((row) => ({ userGeneration: row("userGeneration", "+", 1), usersSince: now }))
    .$if(minDays > 0, (query) => query.where("usersSince", "<=", later(now, -minDays * DAY)))
    .execute();
}

/** The next users and rooms whose keys are due for replacement. */
export async function usersToRekey(db: Db, afterId: string, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom("keys")
    .select("holderId")
    .$narrowType<{ holderId: string }>()
    .where("kind", "in", HELD_KINDS)
    .where("generation", "<", db.selectFrom("keyRotation").select("userGeneration"))
    .where("holderId", ">", afterId)
    .orderBy("holderId")
    .limit(limit)
    .execute();
  return rows.map(({ holderId }) => holderId);
}

/** Gives the user a new key, and re-wraps their conversations' keys with it, all or nothing. */
export function replaceUserKey(db: Db, masters: MasterKeys, userId: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    // The user's row comes first, as it does for an erasure, or the two could deadlock over the keys.
    await trx.selectFrom("users").select("id").where("id", "=", userId).forNoKeyUpdate().execute();
    const { master, generation } = await holdWrapping(trx, masters);
    const keys = trx.selectFrom("keys").select(["id", "sealedKey"]);
    const row = await keys
      .where("kind", "in", HELD_KINDS)
      .where("holderId", "=", userId)
      .where("generation", "<", generation)
      .forUpdate()
      .executeTakeFirst();
    if (!row) return;

    const old = unwrapWithMaster(masters, row);
    const next = { id: randomUUID(), secret: randomBytes(KEY_BYTES) };
    for (const child of await keys.where("parentId", "=", old.id).execute()) {
      const sealedKey = seal(next, child.id, unwrap(old, child).secret);
      await trx.updateTable("keys").set({ sealedKey }).where("id", "=", child.id).execute();
    }
    await trx
      .updateTable("keys")
      .set({ id: next.id, sealedKey: seal(master, next.id, next.secret), generation })
      .where("id", "=", old.id)
      .execute();
  });
}
