import type { Message } from "../messages/log.ts";
import type { Embedding } from "../models/embedder.ts";
import { passagesToScore } from "../signals/heads/score-text.ts";
import { type Perception, perceive } from "../signals/perception.ts";
import type { Services } from "./services.ts";

/** A passage that recall is embedding anyway. */
export type Underway = { passage: string | undefined; embedding: Promise<Embedding | null> };

async function vectorsOf(
  { encoder, embedder, settings, log }: Services,
  passages: string[],
  underway?: Underway,
): Promise<number[][] | null> {
  if (!encoder.isLoaded) return null;
  if (encoder === embedder && passages.length === 1 && passages[0] === underway?.passage) {
    const embedding = await underway?.embedding;
    return embedding ? [embedding.vector] : null;
  }
  try {
    return (await encoder.embed(passages, settings.embeddingTimeoutMs)).map(({ vector }) => vector);
  } catch (error) {
    log.warn({ error }, "the encoder failed, so signals went by words alone");
    return null;
  }
}

/** It may wait for the encoder, so never call it in a transaction. */
export async function perceiveMessage(
  services: Services,
  { text, language }: Pick<Message, "text" | "language">,
  underway?: Underway,
): Promise<Perception> {
  return perceive(text, language, await vectorsOf(services, passagesToScore(text), underway));
}
