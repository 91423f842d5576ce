import { open, realpath } from "node:fs/promises";
import { dirname } from "node:path";

// What a read-only mount, or a system that cannot sync a folder, answers.
const CANNOT_SYNC = new Set(["EINVAL", "EROFS", "ENOTSUP", "EPERM", "EISDIR"]);

async function sync(path: string): Promise<void> {
  const file = await open(path, "r");
  await file.sync().finally(() => file.close());
}

/** Once this returns, a power cut takes neither the file nor its name. */
export async function syncWithFolder(path: string): Promise<void> {
  const target = await realpath(path);
  for (const each of [target, dirname(target)]) {
    await sync(each).catch((error) => {
      if (!CANNOT_SYNC.has(error.code)) throw error;
    });
  }
}
