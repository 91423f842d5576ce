import { randomBytes, randomUUID } from "node:crypto";
import { type Insertable, sql } from "kysely";
import type { Settings } from "../config/settings.ts";
import type { Db, Tables } from "../db/tables.ts";
import { KEY_BYTES, type Key, seal } from "./cipher.ts";
import { announceHolder, removeGoneHolders } from "./holders.ts";
import { createKeyFile } from "./key-file.ts";
import {
  type KeySettings,
  loadMasterKeys,
  type MasterKeys,
  masterKeyPath,
  requireListed,
} from "./master-key.ts";
import {
  countByMaster,
  holdWrapping,
  instanceKeyRow,
  lockRotation,
  unwrap,
  unwrapWithMaster,
} from "./wrapping.ts";

/**
 * A master key seals the instance's key, each user's and each room's. Those seal their conversations' keys.
 * Sessions and the cookie's name come from the instance's key, which a rotation re-wraps and never changes.
 */
export type Vault = { masters: MasterKeys; instance: Key; holderId: string };

type VaultSettings = KeySettings & Pick<Settings, "databaseUrl">;

/** Does nothing when the user already has their one key. */
async function createKey(
  db: Db,
  parent: Key,
  row: Omit<Insertable<Tables["keys"]>, "sealedKey">,
): Promise<void> {
  await db
    .insertInto("keys")
    .values({ ...row, sealedKey: seal(parent, row.id, randomBytes(KEY_BYTES)) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Makes no key. A wrong or missing master key stops here, before it could pass for an empty history. */
export async function unlockVault(db: Db, settings: VaultSettings, now: Date): Promise<Vault> {
  const masters = loadMasterKeys(settings);
  requireListed(masters, [...(await countByMaster(db)).keys()]);
  await removeGoneHolders(db, now, !settings.databaseUrl);
  return { masters, instance: unwrapWithMaster(masters, await instanceKeyRow(db)), holderId: randomUUID() };
}

/** For a server. Only a database that has no key at all is given one. */
export function openVault(db: Db, settings: VaultSettings, now: Date): Promise<Vault> {
  return db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('perto.vault'))`.execute(trx);
    await trx
      .insertInto("keyRotation")
      .values({ masterSince: now, usersSince: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    // The master key in use cannot change between the check below and the others hearing of this instance.
    await lockRotation(trx);
    if (!(await trx.selectFrom("keys").select("id").limit(1).executeTakeFirst())) {
      if (!settings.masterKeys) await createKeyFile(masterKeyPath(settings));
      const [master] = loadMasterKeys(settings).listed;
      await createKey(trx, master, { id: randomUUID(), kind: "instance", ownerId: null, parentId: null });
    }
    const vault = await unlockVault(trx, settings, now);
    await announceHolder(trx, vault.holderId, vault.masters.listed[0].id, now);
    return vault;
  });
}

/** Returns the new key's id. It needs a transaction, whose locks keep a rotation from passing in between. */
async function createKeyUnder(
  trx: Db,
  { masters }: Vault,
  kind: "user" | "room",
  holderId: string,
): Promise<string> {
  const held = kind === "user" ? { ownerId: holderId } : { roomId: holderId };
  const { master, generation } = await holdWrapping(trx, masters);
  await createKey(trx, master, { id: randomUUID(), kind, ...held, parentId: null, generation });
  const owner = await trx
    .selectFrom("keys")
    .select(["id", "sealedKey"])
    .where("kind", "=", kind)
    .where("holderId", "=", holderId)
    .forShare()
    .executeTakeFirstOrThrow();
  const id = randomUUID();
  await createKey(trx, unwrapWithMaster(masters, owner), {
    id,
    kind: "conversation",
    ...held,
    parentId: owner.id,
  });
  return id;
}

export function createConversationKey(trx: Db, vault: Vault, ownerId: string): Promise<string> {
  return createKeyUnder(trx, vault, "user", ownerId);
}

/** The key to a room's text. The room has a key of its own above it, which is rotated as a user's is. */
export function createRoomKey(trx: Db, vault: Vault, roomId: string): Promise<string> {
  return createKeyUnder(trx, vault, "room", roomId);
}

/** One statement reads both rows, so it sees them from before a rotation or from after it. */
export async function openConversationKey(db: Db, { masters }: Vault, id: string): Promise<Key> {
  const row = await db
    .selectFrom("keys")
    .innerJoin("keys as owner", "owner.id", "keys.parentId")
    .select(["keys.id", "keys.sealedKey", "owner.id as ownerKeyId", "owner.sealedKey as sealedOwnerKey"])
    .where("keys.id", "=", id)
    .executeTakeFirstOrThrow();
  return unwrap(unwrapWithMaster(masters, { id: row.ownerKeyId, sealedKey: row.sealedOwnerKey }), row);
}
