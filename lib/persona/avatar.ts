import sharp from "sharp";
import { MAX_CARD_FILE_BYTES, MAX_PICTURE_PIXELS } from "./limits.ts";

// A card's picture is a portrait, and is kept as one for export. The browser shows its top square.
const WIDTH = 640;
const MAX_HEIGHT = 960;
// PNG, JPEG, GIF and WebP. Nothing else reaches a decoder, and least of all SVG.
const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s;

export const isPicture = (bytes: Uint8Array): boolean =>
  PICTURE.test(Buffer.from(bytes.subarray(0, 12)).toString("latin1"));

/** A WebP drawn afresh from the pixels, so it has none of the file's metadata. Null if it cannot be read. */
export async function toAvatar(bytes: Uint8Array): Promise<Buffer | null> {
  if (!isPicture(bytes) || bytes.length > MAX_CARD_FILE_BYTES) return null;
  try {
    const picture = sharp(bytes, { limitInputPixels: MAX_PICTURE_PIXELS, autoOrient: true, failOn: "error" });
    const size = (await picture.metadata()).autoOrient;
    const width = Math.min(WIDTH, size.width, size.height);
    // Never wider than tall, or it would be taken for a strip of moods.
    const height = Math.min(MAX_HEIGHT, Math.max(width, Math.round((size.height * width) / size.width)));
    return await picture
      .resize(width, height, { position: "top" })
      .webp({ quality: 85, effort: 2 })
      .toBuffer();
  } catch {
    return null;
  }
}
