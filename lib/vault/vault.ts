import { randomBytes, randomUUID } from "node:crypto";
import { sql } from "kysely";
import { StartError } from "../config/start-error.ts";
import type { Db, Tables } from "../db/tables.ts";
import { isSealedBy, KEY_BYTES, type Key, seal, unseal } from "./cipher.ts";
import { type KeySettings, loadMasterKey, masterKeyPath } from "./master-key.ts";

/** The master key seals the instance's key and each user's. A user's key seals their conversations' keys. */
export type Vault = { master: Key; instance: Key };

type KeyRow = Tables["keys"];

function unwrap(parent: Key, row: Pick<KeyRow, "id" | "sealedKey">): Key {
  return { id: row.id, secret: unseal(parent, row.id, row.sealedKey) };
}

/** Does nothing when the instance or the user already has its one key. */
async function createKey(db: Db, parent: Key, row: Omit<KeyRow, "sealedKey">): Promise<void> {
  await db
    .insertInto("keys")
    .values({ ...row, sealedKey: seal(parent, row.id, randomBytes(KEY_BYTES)) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A wrong master key stops the start here, before it could pass for an empty history. */
export function openVault(db: Db, settings: KeySettings): Promise<Vault> {
  return db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('perto.vault'))`.execute(trx);
    const instanceKey = trx.selectFrom("keys").select(["id", "sealedKey"]).where("kind", "=", "instance");
    const master = loadMasterKey(settings, !(await instanceKey.executeTakeFirst()));
    await createKey(trx, master, { id: randomUUID(), kind: "instance", ownerId: null, parentId: null });

    const row = await instanceKey.executeTakeFirstOrThrow();
    if (!isSealedBy(master, row.sealedKey)) {
      const source = settings.masterKey
        ? "PERTO_MASTER_KEY"
        : `${masterKeyPath(settings)} (PERTO_MASTER_KEY is unset)`;
      throw new StartError(`${source} is not the key that this database was sealed with.`);
    }
    return { master, instance: unwrap(master, row) };
  });
}

/** Returns the new key's id. */
export async function createConversationKey(db: Db, vault: Vault, ownerId: string): Promise<string> {
  await createKey(db, vault.master, { id: randomUUID(), kind: "user", ownerId, parentId: null });
  const owner = await db
    .selectFrom("keys")
    .select(["id", "sealedKey"])
    .where("kind", "=", "user")
    .where("ownerId", "=", ownerId)
    .executeTakeFirstOrThrow();
  const id = randomUUID();
  await createKey(db, unwrap(vault.master, owner), { id, kind: "conversation", ownerId, parentId: owner.id });
  return id;
}

export async function openConversationKey(db: Db, vault: Vault, id: string): Promise<Key> {
  const row = await db
    .selectFrom("keys")
    .innerJoin("keys as owner", "owner.id", "keys.parentId")
    .select(["keys.id", "keys.sealedKey", "owner.id as ownerKeyId", "owner.sealedKey as sealedOwnerKey"])
    .where("keys.id", "=", id)
    .executeTakeFirstOrThrow();
  return unwrap(unwrap(vault.master, { id: row.ownerKeyId, sealedKey: row.sealedOwnerKey }), row);
}
