import { embeddedMessageIds, passagesOf, saveMessageVectors } from "../../memory/vectors.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { isRemembered, type Message } from "../../messages/log.ts";
import { EMBEDDING_BATCH, type Embedding } from "../../models/embedder.ts";
import type { Services } from "../services.ts";
import type { ReflectionStep } from "./catch-up.ts";

/** The vectors of each passage, by message id, for those of the messages that have none yet. */
export async function embedMissing(
  { db, embedder }: Services,
  conversation: Conversation,
  messages: Message[],
): Promise<Map<string, Embedding[]>> {
  const done = await embeddedMessageIds(
    db,
    conversation.id,
    messages.map(({ id }) => id),
    embedder.name ?? "",
  );
  const passages = messages
    .filter((message) => isRemembered(message) && !done.has(message.id))
    .flatMap(({ id, text }) => passagesOf(text).map((passage) => ({ id, passage })));

  const vectors = new Map<string, Embedding[]>();
  for (let start = 0; start < passages.length; start += EMBEDDING_BATCH) {
    const batch = passages.slice(start, start + EMBEDDING_BATCH);
    const embeddings = await embedder.embed(batch.map(({ passage }) => passage));
    for (const [index, { id }] of batch.entries())
      vectors.set(id, [...(vectors.get(id) ?? []), ...embeddings.slice(index, index + 1)]);
  }
  return vectors;
}

export function embeddingStep({ embedder }: Services, name: string): ReflectionStep {
  return {
    name: `embed:${name}`,
    batch: EMBEDDING_BATCH,
    isAvailable: () => embedder.isWorking(),
    async prepare(services, conversation, { messages }) {
      const vectors = await embedMissing(services, conversation, messages);
      return (trx) => saveMessageVectors(trx, conversation, vectors);
    },
  };
}
