import { sql } from "kysely";
import { DAY, later } from "../config/clock.ts";
import { sealerOf } from "./cipher.ts";
import { firstKeysOfOthers } from "./holders.ts";
import { keyLabel } from "./master-key.ts";
import type { KeyParts } from "./rotate-keys.ts";
import { countByMaster, HELD_KINDS, instanceKeyRow } from "./wrapping.ts";

/** `since` and `due` are ISO moments. `left` counts the users' and rooms' keys that the rotation has yet to reach. */
export type Progress = { since: string; due: string | null; left: number };

/** It holds no secret. */
export type KeyStatus = {
  /** Null when the keys come from PERTO_MASTER_KEY. */
  path: string | null;
  /** In the order listed. `seals` is 0 for one that only backups need. */
  listed: { label: string; seals: number; isInUse: boolean }[];
  /** `waitingFor` counts the running instances that do not list the new key first. It is null with no new key. */
  master: Progress & { label: string; waitingFor: number | null };
  users: Progress & { count: number };
};

export async function readKeyStatus({ db, vault, clock, settings }: KeyParts): Promise<KeyStatus> {
  const { path, listed } = vault.masters;
  const inUse = sealerOf((await instanceKeyRow(db)).sealedKey);
  const counts = await countByMaster(db);
  const holders = await firstKeysOfOthers(db, vault.holderId, clock.now());
  const rotation = await db.selectFrom("keyRotation").selectAll().executeTakeFirstOrThrow();
  const users = await db
    .selectFrom("keys")
    .select([
      sql<number>`count(*)::integer`.as("count"),
      sql<number>`(count(*) filter (where generation < ${rotation.userGeneration}))::integer`.as("left"),
    ])
    .where("kind", "in", HELD_KINDS)
    .executeTakeFirstOrThrow();
  const dates = (since: Date, days: number | null): Omit<Progress, "left"> => {
    return { since: since.toISOString(), due: days ? later(since, days * DAY).toISOString() : null };
  };

  return {
    path,
    listed: listed.map(({ id }) => ({
      label: keyLabel(id),
      seals: counts.get(id) ?? 0,
      isInUse: id === inUse,
    })),
    master: {
      ...dates(rotation.masterSince, settings.keyRotation.masterDays),
      label: keyLabel(inUse),
      left: [...counts].reduce((sum, [id, count]) => sum + (id === inUse ? 0 : count), 0),
      waitingFor: listed[0].id === inUse ? null : holders.filter((id) => id !== listed[0].id).length,
    },
    users: { ...dates(rotation.usersSince, settings.keyRotation.userDays), ...users },
  };
}
