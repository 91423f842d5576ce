import { claimsToEmbed, saveClaimVector } from "../../memory/semantic/twins.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { lockConversation } from "../../messages/log.ts";
import { EMBEDDING_BATCH } from "../../models/embedder.ts";
import type { Services } from "../services.ts";

/** Embeds a batch of claims. True when there may be more to do now. */
export async function embedClaims(
  { db, embedder, log }: Services,
  conversation: Conversation,
): Promise<boolean> {
  const { name } = embedder;
  if (name === null || !embedder.isLoaded) return false;
  const claims = await claimsToEmbed(db, conversation, name, EMBEDDING_BATCH);
  for (const { id, text } of claims) {
    let vector: number[] | null = null;
    try {
      if (text) vector = (await embedder.embed([text]))[0]?.vector ?? null;
    } catch (error) {
      if (!(await embedder.isWorking())) return false;
      log.warn(
        { error, conversationId: conversation.id },
        "a fact could not be embedded, and is found by its words alone",
      );
    }
    await db.transaction().execute(async (trx) => {
      await lockConversation(trx, conversation.id);
      await saveClaimVector(trx, conversation, id, name, vector);
    });
  }
  return claims.length === EMBEDDING_BATCH;
}
