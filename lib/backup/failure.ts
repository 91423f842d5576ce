import { statfs } from "node:fs/promises";
import { Refusal } from "../commands/command.ts";
import { reasonOf } from "../config/start-error.ts";

/** Its message names files, tables and keys' labels and never quotes a row, so it may be logged too. */
export class BackupFailure extends Refusal {}

// The last is Postgres's.
const NO_SPACE = new Set(["ENOSPC", "EDQUOT", "53100"]);

export const MEGABYTE = 1_000_000;

export const megabytes = (bytes: number): string => `${(bytes / MEGABYTE).toFixed(1)} MB`;

export function causeOf(error: unknown): string {
  const isFull = error instanceof Error && "code" in error && NO_SPACE.has(String(error.code));
  return isFull ? "the disk is full" : reasonOf(error).replace(/\.$/, "");
}

/** Asked beforehand, because the embedded database stops when its disk fills. */
export async function requireRoom(folder: string, bytes: number, forWhat: string): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= bytes) return;
  throw new BackupFailure(
    `The disk of ${folder} is too full: ${forWhat} may take ${megabytes(bytes)}, and ${megabytes(bavail * bsize)} is free.`,
  );
}
