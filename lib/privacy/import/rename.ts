import { isImported } from "../../messages/log.ts";
import { idOfContent, type Sealable } from "../../messages/sealed-text.ts";
import type { Incoming } from "./relationship.ts";

export type Rename = (id: string) => string;

type Remembered = { id: string; seq: number; edits: number };

function firstFrom(messages: Remembered[], seq: number): number {
  let [low, high] = [0, messages.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((messages[middle]?.seq ?? seq) < seq) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Claims, summaries and SillyTavern messages have ids made from their content under the conversation's key. Each
 * gets the id that it would have had under the new key. Otherwise reflection would take them for stale, and
 * replace them without their pins, their corrections and the model's wording.
 */
export async function renameForKey(conversation: Sealable, incoming: Incoming): Promise<Rename> {
  const ids = new Map<string, string>();
  const rename: Rename = (id) => ids.get(id) ?? id;
  const timesSeen = new Map<string, number>();
  const remembered: Remembered[] = [];

  for await (const { rows } of incoming.parts("messages")) {
    for (const { id, seq, role, at, text, edits, memorable, forgotten, refused } of rows) {
      if (isImported({ seq }) && edits === 0) {
        const content = idOfContent(conversation, "imported", role, at, text);
        const times = timesSeen.get(content) ?? 0;
        timesSeen.set(content, times + 1);
        ids.set(id, times === 0 ? content : idOfContent(conversation, content, times));
      }
      if (memorable && !forgotten && !refused) remembered.push({ id: rename(id), seq, edits });
    }
  }
  for await (const { rows } of incoming.parts("facts")) {
    for (const { id, messageId, origin, claim } of rows) {
      if (!messageId || !claim.text) continue;
      const reader = origin === "model" ? ["model"] : [];
      ids.set(id, idOfContent(conversation, "claim", rename(messageId), ...reader, claim.text));
    }
  }

  remembered.sort((a, b) => a.seq - b.seq);
  let covered = 0;
  for await (const { rows } of incoming.parts("summaries")) {
    for (const { id, firstSeq, lastSeq } of rows) {
      // Blocks never overlap, and ones that were edited to do so must not each cost the whole chat.
      const start = Math.max(covered, firstFrom(remembered, firstSeq));
      covered = Math.max(start, firstFrom(remembered, lastSeq + 1));
      const block = remembered.slice(start, covered).map((message) => [message.id, message.edits]);
      if (block.length > 0) ids.set(id, idOfContent(conversation, "summary", block));
    }
  }
  return rename;
}
