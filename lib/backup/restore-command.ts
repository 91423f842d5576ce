import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Refusal } from "../commands/command.ts";
import { usageOf } from "../commands/usage.js";
import type { Settings } from "../config/settings.ts";
import { openFiles } from "../storage/open-files.ts";
import { createLog } from "../telemetry/log.ts";
import { BackupFailure, causeOf } from "./failure.ts";
import { backupFile } from "./file.ts";
import { listKept } from "./names.ts";
import { type Place, placeOf } from "./place.ts";
import { type Checked, checkBackup, type Order, restore } from "./restore.ts";

/** `cwd` is the folder that the command was typed in. */
type Situation = { settings: Settings; now: Date; cwd: string };

const FLAG = { type: "boolean" } as const;

type Words = { file?: string; replace?: boolean; "skip-unknown"?: boolean; check?: boolean };

function readWords(args: string[]): Words {
  try {
    const options = { replace: FLAG, "skip-unknown": FLAG, check: FLAG, list: FLAG };
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const goTogether = Object.keys(values).length <= 1 || !(values.check || values.list);
    if (goTogether && positionals.length === (values.list ? 0 : 1))
      return { ...values, file: positionals[0] };
  } catch {
    // An unknown flag, which gets the usage too.
  }
  throw new Refusal(usageOf("restore"));
}

async function keptIn(place: Place): Promise<string[]> {
  return (await listKept(place)).filter(({ isWhole }) => isWhole).map(({ name }) => name);
}

async function find(place: Place, cwd: string, file: string): Promise<Omit<Order, "mayReplace">> {
  const path = resolve(cwd, file);
  if (existsSync(path)) {
    if (!statSync(path).isFile()) throw new BackupFailure(`${path} is not a file.`);
    return { source: backupFile(path), folder: dirname(path) };
  }
  if ((await keptIn(place)).includes(file)) return { source: place.at(file) };
  throw new BackupFailure(`There is no file ${path}, and no backup of that name in ${place.name}.`);
}

function describe({ header, rows }: Checked): string {
  const count = (table: string, noun: string): string =>
    `${(rows.get(table) ?? 0).toLocaleString("en")} ${noun}${rows.get(table) === 1 ? "" : "s"}`;
  const moment = header.createdAt.slice(0, 16).replace("T", " ");
  return `${count("users", "account")} and ${count("messages", "message")}, as of ${moment} UTC`;
}

/** Gives the text to print. */
export async function runRestore({ settings, now, cwd }: Situation, words: string[]): Promise<string> {
  const { file, replace = false, "skip-unknown": maySkip, check } = readWords(words);
  const files = await openFiles(settings.storage);
  const place = placeOf(settings.backups, files);
  if (file === undefined) {
    const names = await keptIn(place);
    return names.length > 0 ? [`In ${place.name}:`, ...names].join("\n  ") : `No backup is in ${place.name}.`;
  }
  const order = { ...(await find(place, cwd, file)), mayReplace: replace, maySkip };
  if (check)
    return `It is whole, and the master key opens it: ${describe(await checkBackup(settings, order.source))}.`;

  const done = await restore({ settings, files, now, log: createLog("error") }, order).catch((error) => {
    throw new BackupFailure(`Nothing was restored: ${causeOf(error)}.`);
  });
  const since = done.history.migrations.length - done.history.had;
  return [
    `Restored ${describe(done)}.`,
    since > 0 && `It is from an older release, and took ${since} more migration${since === 1 ? "" : "s"}.`,
    done.skipped.length > 0 && `Left out, and still in the backup: ${done.skipped.join(", ")}.`,
    done.keptAt &&
      `The old database is in ${done.keptAt}. Delete it once all is well: erasures do not reach it.`,
    "Start Perto now. It first erases again whoever is on the list of erasures.",
  ]
    .filter(Boolean)
    .join("\n");
}
