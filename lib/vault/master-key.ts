import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import { StartError } from "../config/start-error.ts";
import { derive, type Key, sealerOf } from "./cipher.ts";
import { readKeyFile } from "./key-file.ts";

export type KeySettings = Pick<Settings, "masterKeys" | "dataDir">;

/** The master keys that this process has, from PERTO_MASTER_KEY or else from the key file. */
export type MasterKeys = {
  /** Null when they come from the setting. */
  path: string | null;
  /** As last read. The first is the one that everything should come to be sealed with. */
  listed: [Key, ...Key[]];
  /** By id, all that were ever listed, so that a file spoilt while Perto runs breaks no chat. */
  known: Map<string, Key>;
};

export function masterKeyPath(settings: KeySettings): string {
  return join(settings.dataDir, "master.key");
}

/** Enough of a key's id to tell it from the others. It says nothing of the key. */
export const keyLabel = (id: string): string => id.slice(0, 8);

function toKeys(secrets: Buffer[]): MasterKeys["listed"] {
  const [first, ...others] = secrets.map((secret) => {
    return { id: derive(secret, "master key id", 16).toString("hex"), secret };
  });
  if (!first) throw new Error("There is no master key.");
  return [first, ...others];
}

function readFromFile(path: string): MasterKeys["listed"] {
  if (existsSync(path)) return toKeys(readKeyFile(path));
  throw new StartError(
    `The database is sealed and its key is missing. Set PERTO_MASTER_KEY or restore ${path}. A new key would open nothing, so none was made.`,
  );
}

export function loadMasterKeys(settings: KeySettings): MasterKeys {
  const path = masterKeyPath(settings);
  const listed = settings.masterKeys ? toKeys(settings.masterKeys) : readFromFile(path);
  return {
    path: settings.masterKeys ? null : path,
    listed,
    known: new Map(listed.map((key) => [key.id, key])),
  };
}

/** Another instance, the command or the operator may have added to the file. */
export function reloadMasterKeys(masters: MasterKeys): void {
  if (masters.path) masters.listed = readFromFile(masters.path);
  for (const key of masters.listed) masters.known.set(key.id, key);
}

/** Throws, with what to do, unless each of these keys is listed. */
export function requireListed({ path, listed }: MasterKeys, neededIds: string[]): void {
  const missing = neededIds.filter((id) => !listed.some((key) => key.id === id));
  if (missing.length === 0) return;
  const source = path ? `${path} (PERTO_MASTER_KEY is unset)` : "PERTO_MASTER_KEY";
  const fault =
    missing.length === neededIds.length
      ? "is not the key that this database was sealed with"
      : "lacks an older key, which an unfinished rotation still needs";
  const fix = path
    ? "Restore the newest copy of that file, or add the missing key to it on a line of its own."
    : "Add the missing key to it, after a comma.";
  const labels = (ids: string[]): string => ids.map(keyLabel).join(", ");
  throw new StartError(
    `${source} ${fault}: it has key ${labels(listed.map(({ id }) => id))}, and the database needs ${labels(missing)}. ${fix}`,
  );
}

/** The master key that a value was sealed with. */
export function masterKeyOf(masters: MasterKeys, sealed: Uint8Array): Key {
  const id = sealerOf(sealed);
  if (!masters.known.has(id)) reloadMasterKeys(masters);
  const key = masters.known.get(id);
  if (key) return key;
  throw Object.assign(new Error(`This instance lacks master key ${keyLabel(id)}.`), {
    code: "MASTER_KEY_MISSING",
  });
}
