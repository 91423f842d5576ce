import type { StorageSettings } from "../config/storage-settings.ts";
import type { Files } from "./files.ts";
import { folderFiles } from "./folder.ts";

export async function openFiles({ folder, bucket }: StorageSettings): Promise<Files> {
  return bucket ? (await import("./bucket.ts")).bucketFiles(bucket) : folderFiles(folder);
}
