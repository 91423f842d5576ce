// The embedded database admits one process, so while a server has it a command asks that server, through
// files in the data folder. Only the server's user can read them, and that user already has the key file.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { lstat, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../config/clock.ts";
import { FolderInUse, lockFolder } from "../db/folder-lock.ts";

export type Answer = { output: string } | { failure: string };

const FILE_NAME = /^(?<stem>(?<command>[a-z]+)\.[\da-f-]{36})\.(?<kind>request|answer|draft)$/;
const POLL_EVERY = SECOND / 10;
const PATIENCE = 60 * SECOND;

/** Written aside and renamed, so that it is never read half written. */
async function deliver(folder: string, stem: string, kind: string, content: unknown): Promise<void> {
  const draft = join(folder, `${stem}.draft`);
  await writeFile(draft, JSON.stringify(content), { mode: 0o600, flag: "wx" });
  await rename(draft, join(/* turbopackIgnore: true */ folder, `${stem}.${kind}`));
}

function isInUse(folder: string): boolean {
  try {
    lockFolder(folder)();
    return false;
  } catch (error) {
    if (error instanceof FolderInUse) return true;
    throw error;
  }
}

/** Null if the request was not taken in time, and is withdrawn, or if the server ended before answering. */
export async function askServer(folder: string, command: string, words: string[]): Promise<Answer | null> {
  const stem = `${command}.${randomUUID()}`;
  const requestPath = join(folder, `${stem}.request`);
  const answerPath = join(folder, `${stem}.answer`);
  try {
    await deliver(folder, stem, "request", words);
    for (let waited = 0; ; waited += POLL_EVERY) {
      await sleep(POLL_EVERY);
      // A backup may take minutes, so a request that was taken is waited for as long as its server lives.
      const hasHope = waited < PATIENCE || (!existsSync(requestPath) && isInUse(folder));
      if (existsSync(answerPath)) return JSON.parse(await readFile(answerPath, "utf8"));
      if (!hasHope) return null;
    }
  } finally {
    await Promise.all([requestPath, answerPath].map((path) => rm(path, { force: true })));
  }
}

/** `answer` gets the command's name, and its words as JSON. `carryOut` need not wait for the work. */
export async function answerRequests(
  folder: string,
  answer: (command: string, request: string) => Promise<Answer>,
  carryOut: (work: () => Promise<void>) => unknown = (work) => work(),
): Promise<void> {
  for (const name of await readdir(folder)) {
    const { stem, command, kind } = FILE_NAME.exec(name)?.groups ?? {};
    if (!stem || !command) continue;
    const path = join(folder, name);
    // Its command may have withdrawn it since the listing.
    const file = await lstat(path).catch(() => null);
    if (!file?.isFile() || file.uid !== (process.getuid?.() ?? file.uid)) continue;
    // What a killed command left: its request must not be carried out at some later start, and its answer may
    // hold a link. The system's clock stamped the file, and not ours.
    if (Date.now() - file.mtimeMs > PATIENCE) await rm(path, { force: true });
    else if (kind === "request") {
      const request = await readFile(path, "utf8");
      // Removed first, so that a failure further on cannot have it carried out again and again.
      await rm(path, { force: true });
      await carryOut(async () => deliver(folder, stem, "answer", await answer(command, request)));
    }
  }
}
