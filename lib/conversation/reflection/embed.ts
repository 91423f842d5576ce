import { embeddedMessageIds, passagesOf, saveMessageVectors } from "../../memory/vectors.ts";
import { isRemembered, type Message } from "../../messages/log.ts";
import { EMBEDDING_BATCH, type Embedding } from "../../models/embedder.ts";
import type { Services } from "../services.ts";
import type { Pass, ReflectionStep } from "./pass.ts";

async function storedAmong(
  { services, conversation, progress }: Pass,
  messages: Message[],
): Promise<Set<string>> {
  const { afterSeq, ids } = progress.embedded;
  if (messages.every(({ seq }) => seq > afterSeq)) return new Set(ids);
  const among = messages.map(({ id }) => id);
  return embeddedMessageIds(services.db, conversation.id, among, services.embedder.name ?? "");
}

/** The vectors of each passage, by message id, for those of the messages that have none yet, even from this pass. */
export async function embedMissing(pass: Pass, messages: Message[]): Promise<Map<string, Embedding[]>> {
  const done = await storedAmong(pass, messages);
  const passages = messages
    .filter((message) => isRemembered(message) && !done.has(message.id) && !pass.vectors.has(message.id))
    .flatMap(({ id, text }) => passagesOf(text).map((passage) => ({ id, passage })));

  const vectors = new Map<string, Embedding[]>();
  for (let start = 0; start < passages.length; start += EMBEDDING_BATCH) {
    const batch = passages.slice(start, start + EMBEDDING_BATCH);
    const embeddings = await pass.embed(batch.map(({ passage }) => passage));
    for (const [index, { id }] of batch.entries())
      vectors.set(id, [...(vectors.get(id) ?? []), ...embeddings.slice(index, index + 1)]);
  }
  for (const [id, embeddings] of vectors) pass.vectors.set(id, embeddings);
  return vectors;
}

export function embeddingStep({ embedder }: Services, name: string): ReflectionStep {
  return {
    name: `embed:${name}`,
    batch: EMBEDDING_BATCH,
    isAvailable: () => embedder.isWorking(),
    async prepare(pass, { messages }) {
      const vectors = await embedMissing(pass, messages);
      return (trx) => saveMessageVectors(trx, pass.conversation, vectors);
    },
  };
}
