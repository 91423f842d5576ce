import { createHmac } from "node:crypto";
import { v4 as uuid } from "uuid";
import { derive, type Key, seal, unseal } from "../vault/cipher.ts";
import { packJson, unpackJson } from "./packed-json.ts";

/** As much of a conversation as it takes to read and write its text. */
export type Sealable = {
  id: string;
  key: Key;
  /** For a member of a room: the messages up to this seq are not there. */
  startsAfter?: number;
};

export function sealText(conversation: Sealable, rowId: string, text: string): Buffer {
  return seal(conversation.key, `${conversation.id}/${rowId}`, text);
}

export function unsealText(conversation: Sealable, rowId: string, sealed: Uint8Array): string {
  return unseal(conversation.key, `${conversation.id}/${rowId}`, sealed).toString();
}

export function sealJson(conversation: Sealable, rowId: string, value: unknown): Buffer {
  return seal(conversation.key, `${conversation.id}/${rowId}`, packJson(value));
}

export function unsealJson<T>(conversation: Sealable, rowId: string, sealed: Uint8Array): T {
  return unpackJson(unseal(conversation.key, `${conversation.id}/${rowId}`, sealed));
}

/** The same content always gets the same id, and without the key a guess at the content cannot be checked. */
export function idOfContent(conversation: Sealable, ...content: unknown[]): string {
  const hash = createHmac("sha256", derive(conversation.key.secret, "content ids"));
  return uuid({ random: hash.update(JSON.stringify(content)).digest() });
}
