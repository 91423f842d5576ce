import { claimsToEmbed, saveClaimVector } from "../../memory/semantic/twins.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { lockConversation } from "../../messages/log.ts";
import { EMBEDDING_BATCH } from "../../models/embedder.ts";
import { isServerOutage } from "../../models/failure.ts";
import type { Services } from "../services.ts";
import type { Background } from "./background.ts";

/** Null for a text that the embedder refuses. Undefined during an outage. */
async function vectorOf(
  { embedder, log }: Services,
  { embed }: Background,
  conversationId: string,
  text: string,
): Promise<number[] | null | undefined> {
  try {
    return (text && (await embed([text]))[0]?.vector) || null;
  } catch (error) {
    if (isServerOutage(error) || !(await embedder.isWorking())) return undefined;
    log.warn({ error, conversationId }, "a fact could not be embedded, and is found by its words alone");
    return null;
  }
}

/** Embeds a batch of claims, from inside a slot. True when there may be more to do now. */
export async function embedClaims(
  services: Services,
  conversation: Conversation,
  background: Background,
): Promise<boolean> {
  const { db, embedder } = services;
  const { name } = embedder;
  if (name === null || !embedder.isLoaded) return false;
  const claims = await claimsToEmbed(db, conversation, name, EMBEDDING_BATCH);
  const vectors = await background.slots.aside(() =>
    Promise.all(claims.map(({ text }) => vectorOf(services, background, conversation.id, text))),
  );
  for (const [index, { id }] of claims.entries()) {
    const vector = vectors[index];
    if (vector === undefined) return false;
    await db.transaction().execute(async (trx) => {
      await lockConversation(trx, conversation.id);
      await saveClaimVector(trx, conversation, id, name, vector);
    });
  }
  return claims.length === EMBEDDING_BATCH;
}
