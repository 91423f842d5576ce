import { sql } from "kysely";
import type { Db } from "../../db/tables.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import type { Embedding } from "../../models/embedder.ts";
import { rotate } from "../../vault/rotation.ts";
import { similarityTo } from "../vectors.ts";

/** The nearest messages by id, each with its nearest passage, and the mean cosine of all that were compared. */
export type Nearest = { hits: Map<string, { cosine: number; passage: number }>; mean: number };

export const NOTHING_NEAR: Nearest = { hits: new Map(), mean: 0 };

export const NEAREST_COUNT = 200;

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
    .limit(NEAREST_COUNT)
    .execute();
  // Reversed, so that a message's nearest passage is the one that stays.
  return { hits: new Map(rows.toReversed().map((row) => [row.messageId, row])), mean: rows[0]?.mean ?? 0 };
}
