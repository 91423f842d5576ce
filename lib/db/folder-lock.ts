import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { StartError } from "../config/start-error.ts";

export class FolderInUse extends StartError {}

/**
 * PGlite takes no lock, and two processes on one folder lose rows. This lock is the operating system's,
 * so it ends with its process however that dies. Returns the function that releases it.
 */
export function lockFolder(folder: string): () => void {
  const descriptor = openSync(join(folder, "perto.lock"), "a+");
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new FolderInUse(
    `Another Perto is already using the data folder ${folder}. Stop it, or give this one its own PERTO_DATA_DIR.`,
  );
}
