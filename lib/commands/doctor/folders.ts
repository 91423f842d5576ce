import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { fail, ok, type Verdict, warn } from "./finding.ts";

const MEGABYTE = 1e6;
const GIGABYTE = 1e9;
const TOO_LITTLE = 100 * MEGABYTE;

const describeSize = (bytes: number): string =>
  bytes < GIGABYTE ? `${Math.floor(bytes / MEGABYTE)} MB` : `${(bytes / GIGABYTE).toFixed(1)} GB`;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

function canWrite(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.W_OK | constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Windows has no such bits. */
export function isOpenToOthers(path: string): boolean {
  return process.platform !== "win32" && (statSync(path).mode & 0o077) !== 0;
}

export function checkFolder(setting: string, path: string, wantedBytes = GIGABYTE): Verdict {
  const existing = nearestExisting(path);
  if (!statSync(existing).isDirectory()) return fail(`${existing} is not a folder. Change ${setting}.`);
  if (!canWrite(existing))
    return fail(`This user cannot write in ${existing}. Change its owner or its mode, or ${setting}.`);
  const { bavail, bsize } = statfsSync(existing);
  const free = bavail * bsize;
  const text = `${path}${existing === path ? "" : " (to be made)"}, with ${describeSize(free)} free.`;
  if (free >= wantedBytes) return ok(text);
  return (free < TOO_LITTLE ? fail : warn)(`${text} Make room for ${describeSize(wantedBytes)}.`);
}

export function checkDataFolder(path: string): Verdict {
  const verdict = checkFolder("PERTO_DATA_DIR", path);
  return verdict.level === "ok" && existsSync(path) && isOpenToOthers(path)
    ? warn(`${verdict.text} Other users can look into it: chmod it to 700.`)
    : verdict;
}
