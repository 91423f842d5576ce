import { DAY, later } from "../config/clock.ts";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { syncWithFolder } from "../storage/sync.ts";
import { seal, sealerOf } from "./cipher.ts";
import { firstKeysOfOthers } from "./holders.ts";
import { addToKeyFile } from "./key-file.ts";
import { type MasterKeys, reloadMasterKeys, requireListed } from "./master-key.ts";
import type { Vault } from "./vault.ts";
import {
  countByMaster,
  HELD_KINDS,
  holdWrapping,
  instanceKeyRow,
  lockRotation,
  SEALER,
  unwrapWithMaster,
} from "./wrapping.ts";

/** Whether the first key listed is yet to be used. Throws if the list would not open the database after a restart. */
async function hasNewKey(trx: Db, masters: MasterKeys): Promise<boolean> {
  reloadMasterKeys(masters);
  requireListed(masters, [...(await countByMaster(trx)).keys()]);
  return masters.listed[0].id !== sealerOf((await instanceKeyRow(trx)).sealedKey);
}

/** Step one: a new key goes in the file, unless one is waiting there or the one in use is under `minDays` old. */
export function addMasterKey(db: Db, masters: MasterKeys, now: Date, minDays = 0): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { masterSince } = await lockRotation(trx);
    if (minDays > 0 && now < later(masterSince, minDays * DAY)) return;
    if (await hasNewKey(trx, masters)) return;
    if (!masters.path) {
      throw new Problem("invalid_input", {
        detail:
          "Perto cannot add a key to PERTO_MASTER_KEY. Put a new one first in it (new,old) and restart.",
      });
    }
    await addToKeyFile(masters.path);
    reloadMasterKeys(masters);
  });
}

/** Step two: once every running instance lists the new key first, it becomes the one in use. True if it did. */
export function takeUpMasterKey(db: Db, { masters, holderId }: Vault, now: Date): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    await lockRotation(trx);
    if (!(await hasNewKey(trx, masters))) return false;
    const [next] = masters.listed;
    if ((await firstKeysOfOthers(trx, holderId, now)).some((id) => id !== next.id)) return false;
    if (masters.path) await syncWithFolder(masters.path);
    const { id, secret } = unwrapWithMaster(masters, await instanceKeyRow(trx));
    await trx
      .updateTable("keys")
      .set({ sealedKey: seal(next, id, secret) })
      .where("id", "=", id)
      .execute();
    await trx.updateTable("keyRotation").set({ masterSince: now }).execute();
    return true;
  });
}

/** The next users and rooms whose keys an older master key seals. */
export async function usersToRewrap(db: Db, afterId: string, limit: number): Promise<string[]> {
  const inUse = db.selectFrom("keys").select(SEALER.as("id")).where("kind", "=", "instance");
  const rows = await db
    .selectFrom("keys")
    .select("holderId")
    .$narrowType<{ holderId: string }>()
    .where("kind", "in", HELD_KINDS)
    .where(SEALER, "<>", inUse)
    .where("holderId", ">", afterId)
    .orderBy("holderId")
    .limit(limit)
    .execute();
  return rows.map(({ holderId }) => holderId);
}

/** Step three, for each user: the same key, sealed with the master key in use. */
export function rewrapUserKey(db: Db, masters: MasterKeys, userId: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { master } = await holdWrapping(trx, masters);
    const row = await trx
      .selectFrom("keys")
      .select(["id", "sealedKey"])
      .where("kind", "in", HELD_KINDS)
      .where("holderId", "=", userId)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!row || sealerOf(row.sealedKey) === master.id) return;
    const sealedKey = seal(master, row.id, unwrapWithMaster(masters, row).secret);
    await trx.updateTable("keys").set({ sealedKey }).where("id", "=", row.id).execute();
  });
}
