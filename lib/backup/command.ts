import { statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Command, CommandParts } from "../commands/command.ts";
import { commandLine, usageOf } from "../commands/usage.js";
import { openFiles } from "../storage/open-files.ts";
import { instanceKeyRow } from "../vault/wrapping.ts";
import { backUp } from "./back-up.ts";
import { hasTable } from "./catalog.ts";
import { BackupFailure, causeOf, megabytes } from "./failure.ts";
import { backupFile, type Target } from "./file.ts";
import { keySourceOf, labelsOf } from "./keys.ts";
import { installOf, nameOf } from "./names.ts";
import { placeOf } from "./place.ts";

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function targetAt(path: string, name: string): Target {
  if (isFolder(path)) return backupFile(join(path, name));
  if (!isFolder(dirname(path))) throw new BackupFailure(`there is no folder ${dirname(path)}`);
  return backupFile(path);
}

async function backUpNow({ db, settings, clock }: CommandParts, path: string | undefined): Promise<string> {
  if (!(await hasTable(db, "perto.keys")))
    throw new BackupFailure("Perto has not run on this database, so there is nothing to back up");
  const files = await openFiles(settings.storage);
  const name = nameOf({ at: clock.now(), install: installOf((await instanceKeyRow(db)).id), isManual: true });
  const target = path ? targetAt(path, name) : placeOf(settings.backups, files).at(name);
  const { header, bytes } = await backUp({ db, settings, clock, files }, target);
  return [
    `Wrote and checked ${target.name} (${megabytes(bytes)}).`,
    `THE MASTER KEY IS NOT IN IT, and nothing in it can be read without key ${labelsOf(header.keys)}.\nKeep a copy of ${keySourceOf(settings)} apart from this machine and from the backup.`,
    `To restore it: ${commandLine("restore")} <file>`,
  ].join("\n\n");
}

/** The path must be absolute, since a running server may be the one to write it. */
export const BACKUP: Command = {
  name: "backup",
  usage: usageOf("backup"),
  worksOnAnySchema: true,
  read([path, ...rest]) {
    if (rest.length > 0 || (path !== undefined && !isAbsolute(path))) return null;
    return (parts) =>
      backUpNow(parts, path).catch((error) => {
        throw new BackupFailure(`No backup was made: ${causeOf(error)}.`);
      });
  },
};
