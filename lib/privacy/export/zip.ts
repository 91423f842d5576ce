import { createHash } from "node:crypto";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { constants, deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";
import { CHECKSUMS } from "./layout.ts";

export type TextFile = { name: string; text: Iterable<string> | AsyncIterable<string> };

const DEFLATE = 8;

/** The archive holds on to its entries until it ends, so an entry must keep no compressor's state. */
class Entry extends ZipPassThrough {
  override compression = DEFLATE;

  protected override process(chunk: Uint8Array, isLast: boolean): void {
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    this.ondata(null, deflateRawSync(chunk, { finishFlush }), isLast);
  }
}

/** Zips files as they come, and ends with their checksums as `sha256sum -c` reads them. */
export async function* zipWithChecksums(
  files: AsyncIterable<TextFile>,
  at: Date,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const checksums: string[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });

  async function* add({ name, text }: TextFile): AsyncGenerator<Uint8Array, string> {
    const entry = new Entry(name);
    const hash = createHash("sha256");
    entry.mtime = at;
    zip.add(entry);
    for await (const piece of text) {
      const bytes = Buffer.from(piece);
      hash.update(bytes);
      entry.push(bytes);
      yield* ready.splice(0);
      // PGlite's queries never leave the event loop.
      await letOthersRun();
    }
    entry.push(new Uint8Array(), true);
    return `${hash.digest("hex")}  ${name}\n`;
  }

  for await (const file of files) checksums.push(yield* add(file));
  yield* add({ name: CHECKSUMS, text: [checksums.join("")] });
  zip.end();
  yield* ready;
}
