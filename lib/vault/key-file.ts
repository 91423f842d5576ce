import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { type FileHandle, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { waitForLock } from "fs-native-extensions";
import { readSetting } from "../config/model-settings.ts";
import { masterKeysText } from "../config/settings.ts";
import { syncWithFolder } from "../storage/sync.ts";
import { KEY_BYTES } from "./cipher.ts";

type Owner = { uid: number; gid: number };

/** One key a line, newest first. */
export function readKeyFile(path: string): Buffer[] {
  return readSetting({ [path]: readFileSync(path, "utf8").trim() || "empty" }, path, masterKeysText);
}

async function withFile(
  path: string,
  flags: string,
  use: (file: FileHandle) => Promise<void>,
): Promise<void> {
  const file = await open(path, flags, 0o600);
  await use(file).finally(() => file.close());
}

/** The command may be run by root, and the server must still be able to open what it wrote. */
async function handOver(file: FileHandle, owner: Owner): Promise<void> {
  if (process.getuid?.() === 0 && owner.uid !== 0) await file.chown(owner.uid, owner.gid);
}

/** Written aside and renamed, so the file is either as it was or whole. */
async function writeKeyFile(path: string, owner: Owner, listKept: () => Buffer[] | null): Promise<void> {
  // The database's lock is not enough: two installs can share a data folder.
  await withFile(`${path}.lock`, "a+", async (lock) => {
    await handOver(lock, owner);
    await waitForLock(lock.fd);
    const kept = listKept();
    if (!kept) return;
    const lines = [randomBytes(KEY_BYTES), ...kept].map((key) => `${key.toString("hex")}\n`);
    const draft = `${path}.new`;
    try {
      await withFile(draft, "w", async (file) => {
        await handOver(file, owner);
        await file.writeFile(lines.join(""));
        await file.sync();
      });
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
  });
  // No key is used before this has returned, so a power cut cannot take one that something is sealed with.
  await syncWithFolder(path);
}

/** Leaves a file that is already there as it is. */
export async function createKeyFile(path: string): Promise<void> {
  if (!existsSync(path))
    await writeKeyFile(path, await stat(dirname(path)), () => (existsSync(path) ? null : []));
}

/** Puts a new key first. The old ones stay for good, since backups are sealed with them. */
export async function addToKeyFile(path: string): Promise<void> {
  const target = await realpath(path);
  await writeKeyFile(target, await stat(target), () => readKeyFile(target));
}
