import { createInflateRaw } from "node:zlib";
import type { Refuse } from "./refusal.ts";

// fflate's readers do not fit an upload: one inflates an entry to its end whatever size it declares, and the
// other looks for signatures inside the data, where they also occur by chance.

/** `size` is what the entry declares that it unpacks to. */
export type ZipEntry = { name: string; size: number; isDeflated: boolean; data: Buffer };

const END = Buffer.from("PK\x05\x06", "latin1");
const LISTED = 0x02014b50;
const STORED = 0;
const DEFLATED = 8;
const ENCRYPTED = 1;

function* listed(zip: Buffer, end: number, refuse: Refuse): Generator<ZipEntry> {
  let at = zip.readUInt32LE(end + 16);
  for (let left = zip.readUInt16LE(end + 10); left > 0; left--) {
    if (zip.readUInt32LE(at) !== LISTED) throw refuse("damaged");
    const method = zip.readUInt16LE(at + 10);
    if (zip.readUInt16LE(at + 8) & ENCRYPTED || ![STORED, DEFLATED].includes(method)) throw refuse("packing");
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const header = zip.readUInt32LE(at + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    yield {
      name: zip.toString("utf8", at + 46, nameEnd),
      size: zip.readUInt32LE(at + 24),
      isDeflated: method === DEFLATED,
      data: zip.subarray(start, start + zip.readUInt32LE(at + 20)),
    };
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
}

/** Reads the zip's directory, and unpacks nothing. */
export function listZip(bytes: Uint8Array, refuse: Refuse): ZipEntry[] {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (zip.toString("latin1", 0, 2) !== "PK") throw refuse("notZip");
  const end = zip.lastIndexOf(END);
  if (end < 0) throw refuse("damaged");
  try {
    const entries = [...listed(zip, end, refuse)];
    // Entries that share their data could have the same bytes inflated thousands of times.
    if (entries.reduce((sum, { data }) => sum + data.length, 0) > zip.length) throw refuse("damaged");
    return entries;
  } catch (error) {
    throw error instanceof RangeError ? refuse("damaged") : error;
  }
}

/** It stops as soon as the entry gives more than it declared. */
export async function* unpack(entry: ZipEntry, refuse: Refuse): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    for await (const chunk of entry.isDeflated ? createInflateRaw().end(entry.data) : [entry.data]) {
      size += chunk.length;
      if (size > entry.size) break;
      yield chunk;
    }
  } catch {
    throw refuse("damaged");
  }
  if (size !== entry.size) throw refuse("damaged");
}
