import type { Services } from "../conversation/services.ts";
import { readErasureNames } from "../privacy/erasure-list.ts";
import { type Entry, type Header, readArchive, writeArchive } from "./archive.ts";
import type { Target } from "./file.ts";
import { keyFinder } from "./keys.ts";
import { withSnapshot } from "./snapshot.ts";

export type BackupParts = Pick<Services, "db" | "settings" | "clock" | "files">;

export type Made = { header: Header; bytes: number };

const ERASURES_AT_ONCE = 10_000;

/** Writes a backup and reads it back. One that fails, or is stopped, leaves no file. */
export async function backUp(parts: BackupParts, target: Target, stop?: AbortSignal): Promise<Made> {
  const { db, settings, clock } = parts;
  const findKey = keyFinder(settings);
  let bytes = 0;

  await withSnapshot(db, settings, async ({ entries, ...facts }) => {
    const header = { createdAt: clock.now().toISOString(), ...facts };
    const key = findKey(header);
    async function* everything(): AsyncGenerator<Entry> {
      yield* entries;
      const names = await readErasureNames(parts);
      while (names.length > 0) yield { kind: "erasures", names: names.splice(0, ERASURES_AT_ONCE) };
    }
    async function* counted(): AsyncGenerator<Buffer> {
      for await (const chunk of writeArchive(header, key, everything())) {
        stop?.throwIfAborted();
        bytes += chunk.length;
        yield chunk;
      }
    }
    await target.write(counted());
  });

  try {
    return { header: await readArchive(target, findKey, () => stop?.throwIfAborted()), bytes };
  } catch (error) {
    await target.remove();
    throw error;
  }
}
