import { sql } from "kysely";
import type { Db, Tables } from "../db/tables.ts";
import { type Key, unseal } from "./cipher.ts";
import { type MasterKeys, masterKeyOf } from "./master-key.ts";

export type WrappedKey = Pick<Tables["keys"], "id" | "sealedKey">;

/** The kinds of key that seal conversations' keys. A rotation takes a room for one more user. */
export const HELD_KINDS = ["user", "room"] as const;

/** `sealerOf`, in SQL. */
export const SEALER = sql<string>`encode(substring(sealed_key from 2 for 16), 'hex')`;

export function unwrap(parent: Key, row: WrappedKey): Key {
  return { id: row.id, secret: unseal(parent, row.id, row.sealedKey) };
}

/** For the instance's key and users' keys. */
export function unwrapWithMaster(masters: MasterKeys, row: WrappedKey): Key {
  return unwrap(masterKeyOf(masters, row.sealedKey), row);
}

/** The master key that seals this row is, by definition, the one in use. */
export function instanceKeyRow(db: Db): Promise<WrappedKey> {
  return db
    .selectFrom("keys")
    .select(["id", "sealedKey"])
    .where("kind", "=", "instance")
    .executeTakeFirstOrThrow();
}

/** What a user's key is to be wrapped with. It holds until the transaction ends, so no rotation misses a key. */
export async function holdWrapping(
  trx: Db,
  masters: MasterKeys,
): Promise<{ master: Key; generation: number }> {
  const rotation = await trx
    .selectFrom("keyRotation")
    .select("userGeneration")
    .forShare()
    .executeTakeFirstOrThrow();
  const { sealedKey } = await instanceKeyRow(trx);
  return { master: masterKeyOf(masters, sealedKey), generation: rotation.userGeneration };
}

/** Waits for all that are wrapping a key, and keeps others from starting to. */
export function lockRotation(trx: Db): Promise<{ masterSince: Date; usersSince: Date }> {
  return trx
    .selectFrom("keyRotation")
    .select(["masterSince", "usersSince"])
    .forUpdate()
    .executeTakeFirstOrThrow();
}

/** How many keys each master key seals, by its id. */
export async function countByMaster(db: Db): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("keys")
    .select([SEALER.as("masterId"), sql<number>`count(*)::integer`.as("count")])
    .where("parentId", "is", null)
    .groupBy("masterId")
    .execute();
  return new Map(rows.map(({ masterId, count }) => [masterId, count]));
}
