import { type RawBuilder, sql } from "kysely";
import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import { splitPassages } from "../i18n/sentences.ts";
import type { Sealable } from "../messages/sealed-text.ts";
import type { Embedding } from "../models/embedder.ts";
import { rotate } from "../vault/rotation.ts";

// About the 128 tokens that the encoder reads.
const PASSAGE_CHARACTERS = 420;

/** A long text gets a vector for each passage, or its end could never be found. */
export function passagesOf(text: string): string[] {
  return splitPassages(text, PASSAGE_CHARACTERS);
}

// More than a half float keeps.
const STORED_DIGITS = 5;
// A cosine is the same at any length, and at this one the largest dimension still fits a half float.
const QUERY_LENGTH = 30_000;

export function toStored(vector: readonly number[]): string {
  return JSON.stringify(vector.map((value) => Number(value.toPrecision(STORED_DIGITS))));
}

/** `vector` is of length 1. It is sent as whole numbers, which PGlite reads in a fraction of the time. */
export function similarityTo(vector: readonly number[]): RawBuilder<number> {
  const whole = vector.map((value) => Math.round(value * QUERY_LENGTH));
  return sql<number>`perto.similarity(embedding, ${JSON.stringify(whole)})`;
}

/** `vectors` has each message's passages, by its id. */
export async function saveMessageVectors(
  db: Db,
  conversation: Sealable,
  vectors: Map<string, Embedding[]>,
): Promise<void> {
  const rows = [...vectors].flatMap(([messageId, embeddings]) =>
    embeddings.map(({ embedder, vector }, passage) => {
      const embedding = toStored(rotate(conversation.key, vector));
      return { conversationId: conversation.id, messageId, embedder, passage, embedding };
    }),
  );
  if (rows.length === 0) return;
  await db
    .insertInto("messageVectors")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function embeddedMessageIds(
  db: Db,
  conversationId: string,
  among: string[],
  embedder: string,
): Promise<Set<string>> {
  const rows = await db
    .selectFrom("messageVectors")
    .select("messageId")
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", anyOf(among))
    .where("embedder", "=", embedder)
    .execute();
  return new Set(rows.map((row) => row.messageId));
}

/** The vector of each message's last passage, as it is stored: rotated, so good only beside others that are. */
export async function storedVectors(
  db: Db,
  conversationId: string,
  messageIds: string[],
  embedder: string,
): Promise<Map<string, number[]>> {
  const rows = await db
    .selectFrom("messageVectors")
    .select(["messageId", "embedding"])
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", anyOf(messageIds))
    .where("embedder", "=", embedder)
    .orderBy("passage")
    .execute();
  return new Map(rows.map((row) => [row.messageId, JSON.parse(row.embedding)]));
}

export async function savePageVectors(
  db: Db,
  personaId: string,
  pageId: string,
  embeddings: Embedding[],
): Promise<void> {
  const rows = embeddings.map(({ embedder, vector }, passage) => {
    return { personaId, pageId, embedder, passage, embedding: toStored(vector) };
  });
  await db
    .insertInto("pageVectors")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
