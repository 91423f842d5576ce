import { randomBytes, randomUUID } from "node:crypto";
import { HOUR } from "../config/clock.ts";
import { Problem } from "../config/problem.ts";
import type { Services } from "../conversation/services.ts";
import type { Files } from "../storage/files.ts";
import { inParts } from "../storage/in-parts.ts";
import { KEY_BYTES, seal, unseal } from "../vault/cipher.ts";

export type Download = { size: number; body: ReadableStream<Uint8Array> };

const PART_BYTES = 4 * 1024 * 1024;
const KEPT_FOR = HOUR;
const MAX_AT_ONCE = 3;

// A part is named "<user>_<time>_<export>_<number>".
const ownedBy = (userId: string) => (name: string) => name.startsWith(`${userId}_`);

export async function removeExportsOf(files: Files, userId: string): Promise<void> {
  await files.remove("exports", (await files.list("exports")).filter(ownedBy(userId)));
}

/** What a download that stalled, or a process that died, has left. */
export async function removeOldExports({ files, clock }: Services): Promise<void> {
  const isOld = (name: string): boolean => Number(name.split("_")[1]) <= clock.now().getTime() - KEPT_FOR;
  await files.remove("exports", (await files.list("exports")).filter(isOld));
}

/**
 * Writes a file out whole before any of it is sent, so that a failure is an error and not a broken download, and
 * a slow reader holds nothing open. Its key is made for it and lives only in this call.
 */
export async function spool(
  { files, clock, log }: Services,
  userId: string,
  chunks: AsyncIterable<Uint8Array>,
): Promise<Download> {
  const failed = (error: unknown): never => {
    log.error({ error }, "the file storage failed");
    throw new Problem("storage_failed");
  };
  const theirs = (await files.list("exports").catch(failed)).filter(ownedBy(userId));
  if (new Set(theirs.map((name) => name.split("_")[2])).size >= MAX_AT_ONCE) throw new Problem("export_busy");

  const key = { id: randomUUID(), secret: randomBytes(KEY_BYTES) };
  const prefix = `${userId}_${clock.now().getTime()}_${key.id}`;
  const names: string[] = [];
  const discard = (): Promise<void> =>
    files.remove("exports", names).catch((error) => log.warn({ error }, "an export was left for the sweep"));
  let size = 0;
  try {
    for await (const part of inParts(chunks, PART_BYTES)) {
      const name = `${prefix}_${names.length}`;
      names.push(name);
      await files.put("exports", name, seal(key, name, part)).catch(failed);
      size += part.length;
    }
  } catch (error) {
    await discard();
    throw error;
  }

  const unread = [...names];
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(stream) {
      const name = unread.shift() ?? "";
      const part = unseal(key, name, await files.get("exports", name));
      if (unread.length === 0) await discard();
      stream.enqueue(part);
      if (unread.length === 0) stream.close();
    },
    cancel: discard,
  };
  return { size, body: new ReadableStream(source, { highWaterMark: 0 }) };
}
