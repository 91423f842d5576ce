import type { Settings } from "../config/settings.ts";
import type { Db } from "../db/tables.ts";
import { addErasures, erasuresIn } from "../privacy/erasure-list.ts";
import type { Files } from "../storage/files.ts";
import type { Log } from "../telemetry/log.ts";
import { type Header, readArchive, type Source } from "./archive.ts";
import { BackupFailure } from "./failure.ts";
import { keyFinder } from "./keys.ts";
import { type History, historyOf, load } from "./load.ts";
import { replaceEmbedded, replaceOnServer } from "./replace.ts";

export type Checked = { header: Header; history: History; rows: Map<string, number>; erasures: string[] };

/** `folder` is the one that the file is in, where the schedule keeps a copy of the list of erasures. */
export type Order = { source: Source; folder?: string; mayReplace: boolean; maySkip?: boolean };

/** Reads the whole of a backup, and throws unless this release and these keys can restore it. */
export async function checkBackup(settings: Settings, source: Source): Promise<Checked> {
  const rows = new Map<string, number>();
  const erasures: string[] = [];
  const header = await readArchive(source, keyFinder(settings), (entry) => {
    if (entry.kind === "rows") rows.set(entry.table, (rows.get(entry.table) ?? 0) + entry.count);
    if (entry.kind === "erasures") erasures.push(...entry.names);
  });
  return { header, history: await historyOf(source.name, header), rows, erasures };
}

/** All or nothing. The next start erases again whoever is on the list, before it serves anything. */
export async function restore(
  { settings, files, log, now }: { settings: Settings; files: Files; log: Log; now: Date },
  { source, folder, mayReplace, maySkip }: Order,
): Promise<Checked & { keptAt: string | null; skipped: string[] }> {
  const checked = await checkBackup(settings, source);
  const { place } = settings.backups;
  const copied = await erasuresIn([folder ?? [], "folder" in place ? place.folder : []].flat());
  const skipped = new Set<string>();
  const onUnknown = (name: string): void => {
    if (!maySkip) {
      throw new BackupFailure(
        `The backup has ${name}, which none of this Perto's migrations makes. Add --skip-unknown to restore all the rest.`,
      );
    }
    skipped.add(name);
  };
  const fill = async (trx: Db, unlisted: string[]): Promise<void> => {
    await load(trx, source, keyFinder(settings), checked.history, onUnknown);
    // Before the commit, so that the data is never there without its list.
    await addErasures(files, [...checked.erasures, ...copied, ...unlisted]);
  };
  const replacement = { settings, now, mayReplace, databaseBytes: checked.header.databaseBytes, fill };
  let keptAt: string | null = null;
  if (settings.databaseUrl) await replaceOnServer(replacement, log);
  else keptAt = await replaceEmbedded(replacement, log);
  return { ...checked, keptAt, skipped: [...skipped] };
}
