import { type RawBuilder, sql } from "kysely";
import { toSql } from "pgvector/kysely";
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

export function similarityTo(vector: number[]): RawBuilder<number> {
  return sql<number>`perto.similarity(embedding, ${toSql(vector)})`;
}

export async function saveMessageVectors(
  db: Db,
  conversation: Sealable,
  messageId: string,
  embeddings: Embedding[],
): Promise<void> {
  const rows = embeddings.map(({ embedder, vector }, passage) => {
    const embedding = String(toSql(rotate(conversation.key, vector)));
    return { conversationId: conversation.id, messageId, embedder, passage, embedding };
  });
  await db
    .insertInto("messageVectors")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function hasVectors(
  db: Db,
  conversationId: string,
  messageId: string,
  embedder: string,
): Promise<boolean> {
  const row = await db
    .selectFrom("messageVectors")
    .select("passage")
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", messageId)
    .where("embedder", "=", embedder)
    .executeTakeFirst();
  return row !== undefined;
}

export async function savePageVectors(
  db: Db,
  personaId: string,
  pageId: string,
  embeddings: Embedding[],
): Promise<void> {
  const rows = embeddings.map(({ embedder, vector }, passage) => {
    return { personaId, pageId, embedder, passage, embedding: String(toSql(vector)) };
  });
  await db
    .insertInto("pageVectors")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function pageCosines(
  db: Db,
  personaId: string,
  pageIds: string[],
  query: Embedding,
): Promise<Map<string, number>> {
  if (pageIds.length === 0) return new Map();
  const rows = await db
    .selectFrom("pageVectors")
    .select((eb) => ["pageId", eb.fn.max(similarityTo(query.vector)).as("cosine")])
    .where("personaId", "=", personaId)
    .where("embedder", "=", query.embedder)
    .where("pageId", "in", pageIds)
    .groupBy("pageId")
    .execute();
  return new Map(rows.filter((row) => row.cosine !== null).map((row) => [row.pageId, row.cosine]));
}
