import { spawnSync } from "node:child_process";
import { appendFile, rm, stat, truncate } from "node:fs/promises";
import { join } from "node:path";
import { Skipped } from "../speed/part.ts";
import type { Trial } from "./trial.ts";

export type Disk = {
  folder: string;
  /** Writes until the system says that there is no space, and then gives `spareBytes` back. */
  fill(spareBytes?: number): Promise<void>;
  free(): Promise<void>;
};

export const MEGABYTE = 1024 * 1024;

const SIZE = 200 * MEGABYTE;
const INSIDE = "PERTO_FAULTS_NAMESPACE";

/** Runs this script again, in place, where no other process sees its mounts and none can outlast it. */
export function enterMountNamespace(): void {
  if (process.env[INSIDE]) return;
  const flags = process.getuid?.() === 0 ? ["--mount"] : ["--map-current-user", "--keep-caps", "--mount"];
  if (spawnSync("unshare", [...flags, "true"]).status !== 0) return;
  const script = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.execve?.("/usr/bin/env", ["env", "unshare", ...flags, ...script], {
    ...process.env,
    [INSIDE]: "yes",
  });
}

/** Gives the complaint of a command that failed. */
function complaintOf(command: string, args: string[]): string | undefined {
  const { status, stderr, error } = spawnSync(command, args, { encoding: "utf8" });
  return status === 0 ? undefined : (error?.message ?? stderr.trim().split("\n")[0]);
}

/** A small file system in memory. */
export async function mountDisk(trial: Trial): Promise<Disk> {
  const folder = await trial.folder();
  const refusal = complaintOf("mount", ["-t", "tmpfs", "-o", `size=${SIZE},mode=0700`, "tmpfs", folder]);
  if (refusal !== undefined) throw new Skipped(`a tmpfs cannot be mounted here: ${refusal}`);
  trial.afterwards(() => {
    const complaint = complaintOf("umount", ["--lazy", folder]);
    if (complaint !== undefined) throw new Error(complaint);
  });

  const filler = join(folder, "filler");
  return {
    folder,
    async fill(spareBytes = 0) {
      const block = Buffer.alloc(8 * MEGABYTE);
      try {
        for (let written = 0; written <= SIZE; written += block.length) await appendFile(filler, block);
        throw new Error("The disk holds more than its size.");
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
      await truncate(filler, (await stat(filler)).size - spareBytes);
    },
    free: () => rm(filler, { force: true }),
  };
}
