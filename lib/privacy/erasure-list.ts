import { join } from "node:path";
import { reasonOf, StartError } from "../config/start-error.ts";
import type { Services } from "../conversation/services.ts";
import type { Erasure } from "../db/privacy-tables.ts";
import type { Files } from "../storage/files.ts";
import { folderFiles } from "../storage/folder.ts";
import { removeExportsOf } from "./spool.ts";

// One file for each erasure, so that two instances never write the same one, and a backup that is copied over
// the folder takes none away. The name says it all: "2027-03-10_account_<id>".
const ENTRY =
  /^\d{4}-\d\d-\d\d_(account|relationship|membership|persona)_([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

const DAY_LENGTH = "2027-03-10".length;

export function erasureName({ id, kind, at }: Pick<Erasure, "id" | "kind" | "at">): string {
  return `${at.toISOString().slice(0, DAY_LENGTH)}_${kind}_${id}`;
}

function putErasure(files: Files, name: string): Promise<void> {
  return files.put("erasures", name, Buffer.from(`${name.slice(0, DAY_LENGTH)}\n`));
}

/** Does what an erasure has to do outside the database. What fails stays in the table, for the next try. */
export async function listErasures({ db, files, metrics }: Services): Promise<void> {
  for (const erasure of await db.selectFrom("unlistedErasures").selectAll().execute()) {
    await putErasure(files, erasureName(erasure));
    await removeExportsOf(files, erasure.ownerId);
    const listed = await db.deleteFrom("unlistedErasures").where("id", "=", erasure.id).executeTakeFirst();
    if (listed.numDeletedRows > 0) metrics.erasure(erasure.kind);
  }
}

/** Merges another list into this one. */
export async function addErasures(files: Files, names: string[]): Promise<void> {
  const missing = new Set(names).difference(new Set(await files.list("erasures")));
  for (const name of missing) if (ENTRY.test(name)) await putErasure(files, name);
}

async function namesIn(places: Files[]): Promise<string[]> {
  const names = await Promise.all(places.map((place) => place.list("erasures"))).catch((error) => {
    throw new StartError(`The list of erasures cannot be read: ${reasonOf(error)}.`);
  });
  return [...new Set(names.flat())].filter((name) => ENTRY.test(name));
}

export const erasuresIn = (folders: string[]): Promise<string[]> => namesIn(folders.map(folderFiles));

/** The folders are read wherever files go now, for the erasures from before that was set. */
export function readErasureNames({
  files,
  settings,
}: Pick<Services, "files" | "settings">): Promise<string[]> {
  const folders = new Set([settings.storage.folder, join(settings.dataDir, "files")]);
  return namesIn([...(settings.storage.bucket ? [files] : []), ...[...folders].map(folderFiles)]);
}

export async function readErasures(services: Services): Promise<Record<Erasure["kind"], string[]>> {
  const erased: Record<Erasure["kind"], string[]> = {
    account: [],
    relationship: [],
    membership: [],
    persona: [],
  };
  for (const name of await readErasureNames(services)) {
    const [, kind, id] = ENTRY.exec(name) ?? [];
    if (id) erased[kind as Erasure["kind"]].push(id);
  }
  return erased;
}
