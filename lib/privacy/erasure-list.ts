import { join } from "node:path";
import { reasonOf, StartError } from "../config/start-error.ts";
import type { Services } from "../conversation/services.ts";
import type { Erasure } from "../db/privacy-tables.ts";
import { folderFiles } from "../storage/folder.ts";
import { removeExportsOf } from "./spool.ts";

// One file for each erasure, so that two instances never write the same one, and a backup that is copied over
// the folder takes none away. The name says it all: "2027-03-10_account_<id>".
const ENTRY =
  /^\d{4}-\d\d-\d\d_(account|relationship|membership|persona)_([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

/** Does what an erasure has to do outside the database. What fails stays in the table, for the next try. */
export async function listErasures({ db, files }: Services): Promise<void> {
  for (const { id, kind, ownerId, at } of await db.selectFrom("unlistedErasures").selectAll().execute()) {
    const day = at.toISOString().slice(0, 10);
    await files.put("erasures", `${day}_${kind}_${id}`, Buffer.from(`${day}\n`));
    await removeExportsOf(files, ownerId);
    await db.deleteFrom("unlistedErasures").where("id", "=", id).execute();
  }
}

/** The folders are read wherever files go now, for the erasures from before that was set. */
export async function readErasures({
  files,
  settings,
}: Services): Promise<Record<Erasure["kind"], string[]>> {
  const folders = new Set([settings.storage.folder, join(settings.dataDir, "files")]);
  const places = [...(settings.storage.bucket ? [files] : []), ...[...folders].map(folderFiles)];
  const names = await Promise.all(places.map((place) => place.list("erasures"))).catch((error) => {
    throw new StartError(`The list of erasures cannot be read: ${reasonOf(error)}.`);
  });
  const erased: Record<Erasure["kind"], string[]> = {
    account: [],
    relationship: [],
    membership: [],
    persona: [],
  };
  for (const name of names.flat()) {
    const [, kind, id] = ENTRY.exec(name) ?? [];
    if (id) erased[kind as Erasure["kind"]].push(id);
  }
  return erased;
}
