import { type RawBuilder, sql } from "kysely";
import { toSql } from "pgvector/kysely";
import type { Db } from "../db/tables.ts";
import { splitPassages } from "../i18n/sentences.ts";
import type { Sealable } from "../messages/sealed-text.ts";
import type { Embedding } from "../models/embedder.ts";
import { rotate } from "../vault/rotation.ts";

/** The nearest messages by id, each with its nearest passage, and the mean cosine of all that were compared. */
export type Nearest = { hits: Map<string, { cosine: number; passage: number }>; mean: number };

export const NOTHING_NEAR: Nearest = { hits: new Map(), mean: 0 };

// About the 128 tokens that the encoder reads.
const PASSAGE_CHARACTERS = 420;
const CANDIDATES = 200;

/** A long text gets a vector for each passage, or its end could never be found. */
export function passagesOf(text: string): string[] {
  return splitPassages(text, PASSAGE_CHARACTERS);
}

function similarityTo(vector: number[]): RawBuilder<number> {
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

export async function nearestMessages(db: Db, conversation: Sealable, query: Embedding): Promise<Nearest> {
  const compared = db
    .selectFrom("messageVectors")
    .select(["messageId", "passage", similarityTo(rotate(conversation.key, query.vector)).as("cosine")])
    .where("conversationId", "=", conversation.id)
    .where("embedder", "=", query.embedder)
    // Keeps Postgres from working out each cosine twice.
    .offset(0);
  const rows = await db
    .selectFrom(compared.as("compared"))
    .select(["messageId", "passage", "cosine", sql<number>`avg(cosine) over ()`.as("mean")])
    .where("cosine", "is not", null)
    .orderBy("cosine", "desc")
    .limit(CANDIDATES)
    .execute();
  // Reversed, so that a message's nearest passage is the one that stays.
  return { hits: new Map(rows.toReversed().map((row) => [row.messageId, row])), mean: rows[0]?.mean ?? 0 };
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
