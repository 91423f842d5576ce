import { randomBytes } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { syncWithFolder } from "../storage/sync.ts";
import type { Source } from "./archive.ts";
import { BackupFailure } from "./failure.ts";

/** Where one backup goes. After a `write` that fails, nothing of it is left. */
export type Target = Source & {
  write(chunks: AsyncIterable<Uint8Array>): Promise<void>;
  remove(): Promise<void>;
};

/** Written aside, synced and renamed, so that a file of this name is always whole. */
export function backupFile(path: string): Target {
  return {
    name: path,
    open: () => createReadStream(path),
    async write(chunks) {
      if (existsSync(path))
        throw new BackupFailure(`${path} is already there, and a backup replaces no file.`);
      const draft = `${path}.${randomBytes(4).toString("hex")}.partial`;
      try {
        await writeFile(draft, chunks, { mode: 0o600, flag: "wx", flush: true });
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
      await syncWithFolder(path);
    },
    remove: () => rm(path, { force: true }),
  };
}
