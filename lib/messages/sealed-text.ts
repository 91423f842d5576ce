import { type Key, seal, unseal } from "../vault/cipher.ts";

/** As much of a conversation as it takes to read and write its text. */
export type Sealable = { id: string; key: Key };

export function sealText(conversation: Sealable, rowId: string, text: string): Buffer {
  return seal(conversation.key, `${conversation.id}/${rowId}`, text);
}

export function unsealText(conversation: Sealable, rowId: string, sealed: Uint8Array): string {
  return unseal(conversation.key, `${conversation.id}/${rowId}`, sealed).toString();
}
