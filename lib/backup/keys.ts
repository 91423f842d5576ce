import { existsSync } from "node:fs";
import type { Key } from "../vault/cipher.ts";
import { type KeySettings, keyLabel, loadMasterKeys, masterKeyPath } from "../vault/master-key.ts";
import type { FindKey } from "./archive.ts";
import { BackupFailure } from "./failure.ts";

export const keySourceOf = (settings: KeySettings): string =>
  settings.masterKeys ? "PERTO_MASTER_KEY" : masterKeyPath(settings);

export const labelsOf = (ids: string[]): string => ids.map(keyLabel).join(" and ");

/** Reads the keys afresh, so that no backup is made that the key file would not open. */
export function keyFinder(settings: KeySettings): FindKey {
  return ({ keys: needed }): Key => {
    const source = keySourceOf(settings);
    if (!settings.masterKeys && !existsSync(source)) {
      throw new BackupFailure(
        `The backup needs master key ${labelsOf(needed)}, and a backup never holds its key. Put your copy of master.key at ${source}, or set PERTO_MASTER_KEY.`,
      );
    }
    const { known } = loadMasterKeys(settings);
    const missing = needed.filter((id) => !known.has(id));
    const key = known.get(needed[0]);
    if (key && missing.length === 0) return key;
    const how = settings.masterKeys ? "after a comma" : "on a line of its own";
    throw new BackupFailure(
      `The backup needs master key ${labelsOf(missing)}, and ${source} has only ${labelsOf([...known.keys()])}. Add the missing key to it, ${how}.`,
    );
  };
}
