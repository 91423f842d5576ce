import { crc32, inflateSync } from "node:zlib";

// png-chunks-extract does not fit an upload: it allocates and copies whatever length a chunk declares, up to 4 GB.

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
// The length, the type and the checksum.
const FRAME_BYTES = 12;
const MAX_KEYWORD_BYTES = 80;
const TEXT_TYPES = ["tEXt", "zTXt", "iTXt"];

export type TextChunk = { type: string; body: Buffer; isIntact: boolean };

export const isPng = (file: Buffer): boolean => file.subarray(0, 4).equals(SIGNATURE.subarray(0, 4));

/** The first text chunk for each of `keywords`, in any letter case. Null if the file does not reach its end. */
export function findTextChunks(png: Buffer, keywords: string[]): Map<string, TextChunk> | null {
  if (!png.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return null;
  const found = new Map<string, TextChunk>();
  for (let at = SIGNATURE.length; at + FRAME_BYTES <= png.length; ) {
    const end = at + FRAME_BYTES + png.readUInt32BE(at);
    const type = png.toString("latin1", at + 4, at + 8);
    if (end > png.length) return null;
    if (type === "IEND") return found;
    if (TEXT_TYPES.includes(type)) {
      const data = png.subarray(at + 8, end - 4);
      const [keyword = ""] = data.toString("latin1", 0, MAX_KEYWORD_BYTES).toLowerCase().split("\0");
      if (keywords.includes(keyword) && !found.has(keyword)) {
        const isIntact = crc32(png.subarray(at + 4, end - 4)) === png.readUInt32BE(end - 4);
        found.set(keyword, { type, body: data.subarray(keyword.length + 1), isIntact });
      }
    }
    at = end;
  }
  return null;
}

/** Throws if it is damaged, and a `RangeError` if it unpacks to more than `maxOutputLength`. */
export function textOf({ type, body }: TextChunk, maxOutputLength: number): Buffer {
  if (type === "tEXt") return body;
  if (type === "zTXt") return inflateSync(body.subarray(1), { maxOutputLength });
  // Two bytes on compression, a language and a translated keyword come first.
  const text = body.subarray(body.indexOf(0, body.indexOf(0, 2) + 1) + 1);
  return body[0] ? inflateSync(text, { maxOutputLength }) : text;
}

export function chunk(type: string, data: Uint8Array): Buffer {
  const framed = Buffer.alloc(FRAME_BYTES + data.length);
  framed.writeUInt32BE(data.length);
  framed.write(type, 4, "latin1");
  framed.set(data, 8);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** `png` is freshly encoded, so it has no card yet and ends with its IEND. */
export function withChunks(png: Buffer, chunks: Buffer[]): Buffer {
  return Buffer.concat([png.subarray(0, -FRAME_BYTES), ...chunks, png.subarray(-FRAME_BYTES)]);
}

export const cardChunk = (keyword: string, card: unknown): Buffer =>
  chunk("tEXt", Buffer.from(`${keyword}\0${Buffer.from(JSON.stringify(card)).toString("base64")}`, "latin1"));
