import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { BackupSettings } from "../config/backup-settings.ts";
import type { Files } from "../storage/files.ts";
import { listFolder } from "../storage/folder.ts";
import { inParts } from "../storage/in-parts.ts";
import { BackupFailure } from "./failure.ts";
import { backupFile, type Target } from "./file.ts";

/** Where backups are kept. Its list also has parts, drafts and files that are not Perto's. */
export type Place = { name: string; list(): Promise<string[]>; at(name: string): Target };

// Supabase's free plan takes 50 MB a file, and a part has a minute to get there.
const PART_BYTES = 8 * 2 ** 20;

function folderPlace(folder: string): Place {
  return {
    name: folder,
    list: () => listFolder(folder),
    at(name) {
      const file = backupFile(join(folder, name));
      return {
        ...file,
        async write(chunks) {
          await mkdir(folder, { recursive: true, mode: 0o700 });
          await file.write(chunks);
        },
      };
    },
  };
}

/** The first part has the backup's name and is stored last, so a backup that is listed is whole. */
function inBucket(files: Files, label: string, name: string): Target {
  const laterParts = async (): Promise<string[]> =>
    (await files.list("backups")).filter((each) => each.startsWith(`${name}.`)).sort();
  const remove = async (): Promise<void> => {
    await files.remove("backups", [name]);
    await files.remove("backups", await laterParts());
  };
  return {
    name: `${label}/${name}`,
    async *open() {
      for (const part of [name, ...(await laterParts())]) yield await files.get("backups", part);
    },
    async write(chunks) {
      if ((await files.list("backups")).includes(name))
        throw new BackupFailure(`${label}/${name} is already there, and a backup replaces no file.`);
      let first: Buffer | undefined;
      let number = 0;
      try {
        for await (const part of inParts(chunks, PART_BYTES)) {
          if (first) await files.put("backups", `${name}.${String(++number).padStart(6, "0")}`, part);
          else first = part;
        }
        if (first) await files.put("backups", name, first);
      } catch (error) {
        // With the storage down this fails too, and the next scheduled backup clears them.
        await remove().catch(() => {});
        throw error;
      }
    },
    remove,
  };
}

/** `files` is the storage that the same settings name. */
export function placeOf({ place }: BackupSettings, files: Files): Place {
  if ("folder" in place) return folderPlace(place.folder);
  const label = `${place.bucket.name}/backups`;
  return {
    name: `${label} in Supabase Storage`,
    list: () => files.list("backups"),
    at: (name) => inBucket(files, label, name),
  };
}
