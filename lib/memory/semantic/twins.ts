import type { SelectQueryBuilder } from "kysely";
import type { Db, Tables } from "../../db/tables.ts";
import { type Sealable, unsealJson } from "../../messages/sealed-text.ts";
import type { Embedding } from "../../models/embedder.ts";
import { rotate } from "../../vault/rotation.ts";
import { similarityTo, toStored } from "../vectors.ts";
import { DUPLICATE_SIMILARITY, type KeptClaim } from "./fold.ts";
import { noteClaimsChanged } from "./store.ts";

// The vectors of claims. Each is compared with the others once, so that folding facts needs none of them.

const MAX_TWINS = 10;
const CANDIDATES = 50;

function unembedded(db: Db, embedder: string): SelectQueryBuilder<Tables, "claims", object> {
  return db
    .selectFrom("claims")
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("claimVectors")
            .select("claimId")
            .whereRef("claimVectors.conversationId", "=", "claims.conversationId")
            .whereRef("claimId", "=", "claims.id")
            .where("embedder", "=", embedder),
        ),
      ),
    );
}

export async function conversationsWithClaimsToEmbed(db: Db, embedder: string): Promise<string[]> {
  const rows = await unembedded(db, embedder).select("conversationId").distinct().execute();
  return rows.map((row) => row.conversationId);
}

export async function claimsToEmbed(
  db: Db,
  conversation: Sealable,
  embedder: string,
  limit: number,
): Promise<{ id: string; text: string }[]> {
  const rows = await unembedded(db, embedder)
    .select(["id", "sealedClaim"])
    .where("conversationId", "=", conversation.id)
    .orderBy("seq")
    .limit(limit)
    .execute();
  return rows.map(({ id, sealedClaim }) => ({
    id,
    text: unsealJson<KeptClaim>(conversation, id, sealedClaim).text,
  }));
}

/** The claims nearest to a vector, by id. */
async function claimCosines(
  db: Db,
  conversation: Sealable,
  { embedder, vector }: Embedding,
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("claimVectors")
    .select(["claimId", similarityTo(rotate(conversation.key, vector)).as("cosine")])
    .where("conversationId", "=", conversation.id)
    .where("embedder", "=", embedder)
    .orderBy("cosine", (order) => order.desc().nullsLast())
    .limit(CANDIDATES)
    .execute();
  return new Map(rows.filter(({ cosine }) => cosine !== null).map((row) => [row.claimId, row.cosine]));
}

/** A null `vector` records that there will be none. The conversation must be locked. */
export async function saveClaimVector(
  trx: Db,
  conversation: Sealable,
  claimId: string,
  embedder: string,
  vector: number[] | null,
): Promise<void> {
  const conversationId = conversation.id;
  const isStillThere = await trx
    .selectFrom("claims")
    .select("id")
    .where((eb) => eb.and({ conversationId, id: claimId }))
    .executeTakeFirst();
  if (!isStillThere) return;
  const near = vector ? await claimCosines(trx, conversation, { embedder, vector }) : [];
  const twins = [...near]
    .filter(([, cosine]) => cosine > DUPLICATE_SIMILARITY)
    .slice(0, MAX_TWINS)
    .map(([id]) => id);
  const embedding = vector && toStored(rotate(conversation.key, vector));
  await trx
    .insertInto("claimVectors")
    .values({ conversationId, claimId, embedder, embedding, twins })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (twins.length > 0) await noteClaimsChanged(trx, conversationId);
}
