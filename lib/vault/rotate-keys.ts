import { setImmediate as letRequestsIn } from "node:timers/promises";
import { NIL } from "uuid";
import type { Clock } from "../config/clock.ts";
import { Problem } from "../config/problem.ts";
import type { KeyRotation } from "../config/schedules.ts";
import { reasonOf } from "../config/start-error.ts";
import type { Db } from "../db/tables.ts";
import type { Log } from "../telemetry/log.ts";
import { sealerOf } from "./cipher.ts";
import { announceHolder } from "./holders.ts";
import { keyLabel, reloadMasterKeys } from "./master-key.ts";
import { addMasterKey, rewrapUserKey, takeUpMasterKey, usersToRewrap } from "./rotate-master.ts";
import { replaceUserKey, retireUserKeys, usersToRekey } from "./rotate-users.ts";
import type { Vault } from "./vault.ts";
import { instanceKeyRow } from "./wrapping.ts";

export type KeyParts = {
  db: Db;
  vault: Vault;
  clock: Clock;
  log: Log;
  settings: { keyRotation: KeyRotation };
};

export const ROTATIONS = ["master", "users"] as const;

export type Rotation = (typeof ROTATIONS)[number];

const BATCH = 100;

// Users' keys come first, since a new one is sealed with the master key in use anyway.
const PASSES = [
  { find: usersToRekey, apply: replaceUserKey },
  { find: usersToRewrap, apply: rewrapUserKey },
];

/** Records that a rotation is wanted, which survives a crash. `advanceRotation` does the work. */
export async function requestRotation({ db, vault, clock }: KeyParts, rotation: Rotation): Promise<void> {
  if (rotation === "users") return retireUserKeys(db, clock.now());
  await addMasterKey(db, vault.masters, clock.now()).catch((error) => {
    // Trouble with the key file is the operator's to fix, and quotes no conversation.
    if (error.name !== "StartError" && !error.syscall) throw error;
    throw new Problem("key_file_unusable", { detail: reasonOf(error), cause: error });
  });
}

/** Tells the other instances that this one is running, even when its key file can no longer be read. */
export async function announceKeys({ db, vault, clock }: KeyParts): Promise<void> {
  try {
    reloadMasterKeys(vault.masters);
  } finally {
    await announceHolder(db, vault.holderId, vault.masters.listed[0].id, clock.now());
  }
}

/** Does all that is left of any rotation, a short transaction a user. Instances may run it side by side. */
export async function advanceRotation(
  { db, vault, clock, log }: KeyParts,
  stop?: AbortSignal,
): Promise<void> {
  const { masters } = vault;
  const isWaiting = masters.listed[0].id !== sealerOf((await instanceKeyRow(db)).sealedKey);
  if (isWaiting && (await takeUpMasterKey(db, vault, clock.now()))) {
    const key = keyLabel(masters.listed[0].id);
    log.warn({ key }, "a new master key is in use: backups from now on need it, so keep a copy");
  }
  for (const { find, apply } of PASSES) {
    let userIds = await find(db, NIL, BATCH);
    while (userIds.length > 0) {
      for (const userId of userIds) {
        if (stop?.aborted) return;
        // One damaged key must not hold up everyone else's.
        await apply(db, masters, userId).catch((error) =>
          log.error({ error, userId }, "a key was not rotated"),
        );
        await letRequestsIn();
      }
      userIds = await find(db, userIds.at(-1) ?? NIL, BATCH);
    }
  }
}

/** Requests what the operator's schedule says is due. Of several instances, only the first to get there does. */
export async function requestDueRotations({ db, vault, clock, settings }: KeyParts): Promise<void> {
  const { masterDays, userDays } = settings.keyRotation;
  if (userDays) await retireUserKeys(db, clock.now(), userDays);
  if (masterDays) await addMasterKey(db, vault.masters, clock.now(), masterDays);
}
