import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSetting } from "../config/model-settings.ts";
import { masterKeyText, type Settings } from "../config/settings.ts";
import { StartError } from "../config/start-error.ts";
import { derive, KEY_BYTES, type Key } from "./cipher.ts";

export type KeySettings = Pick<Settings, "masterKey" | "dataDir">;

export function masterKeyPath(settings: KeySettings): string {
  return join(settings.dataDir, "master.key");
}

function readKeyFile(path: string, databaseIsNew: boolean): Buffer {
  if (!existsSync(path)) {
    if (!databaseIsNew) {
      throw new StartError(
        `The database is sealed and its key is missing. Set PERTO_MASTER_KEY or restore ${path}.`,
      );
    }
    writeFileSync(path, `${randomBytes(KEY_BYTES).toString("hex")}\n`, {
      mode: 0o600,
      flag: "wx",
      flush: true,
    });
  }
  return readSetting({ [path]: readFileSync(path, "utf8").trim() || "empty" }, path, masterKeyText);
}

/** From the setting, or else from a file beside the database, which is made only for a new database. */
export function loadMasterKey(settings: KeySettings, databaseIsNew: boolean): Key {
  const secret = settings.masterKey ?? readKeyFile(masterKeyPath(settings), databaseIsNew);
  return { id: derive(secret, "master key id", 16).toString("hex"), secret };
}
