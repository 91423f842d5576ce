import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Files } from "./files.ts";

/** A folder that is not there is empty. */
export function listFolder(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return [];
    throw error;
  });
}

/** The folder is made at the first write, so an install that never writes needs no disk. */
export function folderFiles(root: string): Files {
  return {
    async put(shelf, name, bytes) {
      await mkdir(join(root, shelf), { recursive: true, mode: 0o700 });
      await writeFile(join(root, shelf, name), bytes, { mode: 0o600, flush: true });
    },
    get: (shelf, name) => readFile(join(root, shelf, name)),
    list: (shelf) => listFolder(join(root, shelf)),
    async remove(shelf, names) {
      for (const name of names) await rm(join(root, shelf, name), { force: true });
    },
  };
}
