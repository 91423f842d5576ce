import type { Db } from "../db/tables.ts";
import { saveMessageVectors } from "../memory/vectors.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Head, lockConversation } from "../messages/log.ts";
import { isStreaming } from "../messages/replies.ts";
import type { Embedding } from "../models/embedder.ts";
import { getRelationship, type Relationship, type Weighed } from "../progression/store.ts";
import type { Services } from "./services.ts";
import { recordTrust } from "./trust.ts";

/**
 * What a turn made of the messages that it answers, under `revision`. The prompt needs none of it stored, so it is
 * stored with the reply. After a crash, the reply that takes its place makes it again.
 */
export type Intake = { revision: number; weighed: Weighed[]; vectors: Map<string, Embedding[]> };

/** The conversation must be locked, and the reply must not have been given up. */
export async function storeIntake(
  services: Services,
  trx: Db,
  conversation: Conversation,
  head: Head,
  { revision, weighed, vectors }: Intake,
): Promise<void> {
  await recordTrust(services, trx, conversation, weighed);
  // In a room, the message may have been veiled meanwhile. Reflection embeds whatever is left without a vector.
  if (head.revision === revision) await saveMessageVectors(trx, conversation, vectors);
}

/** For a level or a sanction, which must be in the log before a prompt goes by it. */
export async function storeTrustNow(
  services: Services,
  conversation: Conversation,
  replyId: string,
  weighed: Weighed[],
): Promise<Relationship> {
  const relationship = await services.db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversation.id);
    // An undo ends the reply, and what was read before it may no longer be so.
    if (await isStreaming(trx, conversation.id, replyId))
      await recordTrust(services, trx, conversation, weighed);
    return getRelationship(trx, conversation.id);
  });
  services.activity.announce(conversation.id);
  return relationship;
}
