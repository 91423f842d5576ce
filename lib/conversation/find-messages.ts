import { setImmediate as letOthersRun } from "node:timers/promises";
import { wordFinder } from "../i18n/find-words.ts";
import { type Part, snippetOf } from "../i18n/snippet.ts";
import type { Conversation } from "../messages/conversations.ts";
import { messagesById, textsBefore } from "../messages/log.ts";
import type { Services } from "./services.ts";
import type { HitPage } from "./views.ts";

export type Finding = { q: string; limit: number; cursor?: number };

type Found = { id: string; seq: number; parts: Part[] };

// On PGlite everyone else waits for a batch.
const BATCH = 400;

/** Newest first. The text is sealed, so the database cannot help. */
async function* scan(
  { db }: Services,
  conversation: Conversation,
  { q, cursor }: Finding,
  signal?: AbortSignal,
): AsyncGenerator<Found> {
  const find = wordFinder(q);
  for (let beforeSeq = cursor; ; await letOthersRun()) {
    signal?.throwIfAborted();
    const batch = await textsBefore(db, conversation, BATCH, beforeSeq);
    for (const { id, seq, text } of batch) {
      const matches = find(text);
      if (matches.length > 0) yield { id, seq, parts: snippetOf(text, matches) };
    }
    if (batch.length < BATCH) return;
    beforeSeq = batch.at(-1)?.seq;
  }
}

/** A messenger's search: by the very words, in all that is on screen, whatever she remembers. It throws once aborted. */
export async function findMessages(
  services: Services,
  conversation: Conversation,
  finding: Finding,
  signal?: AbortSignal,
): Promise<HitPage> {
  const found = new Map<string, Found>();
  let last: Found | undefined;
  let nextCursor: string | null = null;
  for await (const each of scan(services, conversation, finding, signal)) {
    if (found.size === finding.limit) {
      nextCursor = String(last?.seq);
      break;
    }
    found.set(each.id, each);
    last = each;
  }
  const messages = await messagesById(services.db, conversation, [...found.keys()]);
  const hits = messages.map(({ id, role, speaker, at }) => {
    return { id, role, speaker, at: at.toISOString(), parts: found.get(id)?.parts ?? [] };
  });
  return { hits, nextCursor };
}
