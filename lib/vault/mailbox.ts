// The embedded database admits one process, so while a server has it the command asks that server, through
// files in the data folder. Whoever can write there can already read the key file.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../config/clock.ts";
import type { KeyStatus } from "./key-status.ts";
import type { Rotation } from "./rotate-keys.ts";

export type KeyRequest = Rotation | "status";

export type KeyAnswer = { status: KeyStatus } | { failure: string };

// The name is the whole request, so none is ever read half written.
const REQUEST_NAME = /^keys\.[\da-f-]{36}\.(status|master|users)$/;
const POLL_EVERY = SECOND / 10;

/** Null if no answer came in time. The request is then withdrawn. */
export async function askServer(
  folder: string,
  request: KeyRequest,
  timeoutMs: number,
): Promise<KeyAnswer | null> {
  const path = join(folder, `keys.${randomUUID()}.${request}`);
  const answerPath = `${path}.answer`;
  await writeFile(path, "");
  try {
    for (let waited = 0; waited < timeoutMs; waited += POLL_EVERY) {
      await sleep(POLL_EVERY);
      if (existsSync(answerPath)) return JSON.parse(await readFile(answerPath, "utf8"));
    }
    return null;
  } finally {
    await Promise.all([path, answerPath].map((each) => rm(each, { force: true })));
  }
}

export async function answerRequests(
  folder: string,
  answer: (request: KeyRequest) => Promise<KeyAnswer>,
): Promise<void> {
  for (const name of await readdir(folder)) {
    const request = REQUEST_NAME.exec(name)?.[1] as KeyRequest | undefined;
    if (!request) continue;
    const path = join(folder, name);
    // Removed first, so that a failure further on cannot have it carried out again and again.
    await rm(path, { force: true });
    await writeFile(`${path}.draft`, JSON.stringify(await answer(request)));
    await rename(`${path}.draft`, `${path}.answer`);
  }
}
