import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

/** `id` is 16 bytes in hex, with or without the dashes of a UUID. */
export type Key = { id: string; secret: Buffer };

export const KEY_BYTES = 32;

// A sealed value is: version (1) | key id (16) | nonce (12) | ciphertext | tag (16).
const VERSION = 1;
const HEADER_BYTES = 17;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function header(key: Key): Buffer {
  return Buffer.concat([Buffer.of(VERSION), Buffer.from(key.id.replaceAll("-", ""), "hex")]);
}

/** The id of the key that a value was sealed with, in hex. */
export function sealerOf(sealed: Uint8Array): string {
  return Buffer.from(sealed.subarray(1, HEADER_BYTES)).toString("hex");
}

/** `rowId` is authenticated with the content, so a value copied to another row does not open. */
export function seal(key: Key, rowId: string, content: string | Uint8Array): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", key.secret, nonce);
  cipher.setAAD(Buffer.concat([header(key), Buffer.from(rowId)]));
  return Buffer.concat([header(key), nonce, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
}

/** Throws when the key or the row is the wrong one, or the value was changed. */
export function unseal(key: Key, rowId: string, sealed: Uint8Array): Buffer {
  const bodyAt = HEADER_BYTES + NONCE_BYTES;
  const nonce = sealed.subarray(HEADER_BYTES, bodyAt);
  const decipher = createDecipheriv("aes-256-gcm", key.secret, nonce, { authTagLength: TAG_BYTES });
  decipher.setAAD(Buffer.concat([sealed.subarray(0, HEADER_BYTES), Buffer.from(rowId)]));
  decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(sealed.subarray(bodyAt, -TAG_BYTES)), decipher.final()]);
}

/** A secret for one purpose that says nothing of the one it comes from. */
export function derive(secret: Buffer, purpose: string, length = KEY_BYTES): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "", `perto ${purpose}`, length));
}
