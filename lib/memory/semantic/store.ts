import { sql } from "kysely";
import { anyOf } from "../../db/any-of.ts";
import type { ClaimOrigin, Db } from "../../db/tables.ts";
import { type Sealable, sealJson, unsealJson } from "../../messages/sealed-text.ts";
import type { KeptClaim, SourcedClaim } from "./fold.ts";

/** `position` orders the claims that one message makes. */
export type NewClaim = {
  id: string;
  messageId: string | null;
  origin: ClaimOrigin;
  seq: number;
  position: number;
  at: Date;
  claim: KeptClaim;
};

export async function readClaimsRevision(db: Db, conversationId: string): Promise<number> {
  const { claimsRevision } = await db
    .selectFrom("conversations")
    .select("claimsRevision")
    .where("id", "=", conversationId)
    .executeTakeFirstOrThrow();
  return claimsRevision;
}

export async function noteClaimsChanged(trx: Db, conversationId: string): Promise<void> {
  await trx
    .updateTable("conversations")
    .set((eb) => ({ claimsRevision: eb("claimsRevision", "+", 1) }))
    .where("id", "=", conversationId)
    .execute();
}

/** One that is there already stays as it is, with its pin and its vector. */
export async function addClaims(trx: Db, conversation: Sealable, claims: NewClaim[]): Promise<void> {
  if (claims.length === 0) return;
  const added = await trx
    .insertInto("claims")
    .values(
      claims.map(({ claim, ...row }) => ({
        ...row,
        conversationId: conversation.id,
        sealedClaim: sealJson(conversation, row.id, claim),
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .execute();
  if (added.length > 0) await noteClaimsChanged(trx, conversation.id);
}

/** Makes `claims` all that the rules read in those messages. */
export async function replaceRuleClaims(
  trx: Db,
  conversation: Sealable,
  messageIds: string[],
  claims: NewClaim[],
): Promise<void> {
  const removed = await trx
    .deleteFrom("claims")
    .where("conversationId", "=", conversation.id)
    .where("origin", "=", "rules")
    .where("messageId", "=", anyOf(messageIds))
    .where((eb) => eb.not(eb("id", "=", anyOf(claims.map(({ id }) => id)))))
    .returning("id")
    .execute();
  if (removed.length > 0) await noteClaimsChanged(trx, conversation.id);
  await addClaims(trx, conversation, claims);
}

export async function replaceRetractions(
  trx: Db,
  conversationId: string,
  messageIds: string[],
  retractions: { messageId: string; retractedId: string }[],
): Promise<void> {
  const removed = await trx
    .deleteFrom("retractions")
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", anyOf(messageIds))
    .returning("messageId")
    .execute();
  if (retractions.length > 0)
    await trx
      .insertInto("retractions")
      .values(retractions.map((row) => ({ ...row, conversationId })))
      .execute();
  if (removed.length + retractions.length > 0) await noteClaimsChanged(trx, conversationId);
}

export async function deleteClaims(trx: Db, conversationId: string, ids: string[]): Promise<void> {
  await trx
    .deleteFrom("claims")
    .where("conversationId", "=", conversationId)
    .where("id", "=", anyOf(ids))
    .execute();
  await noteClaimsChanged(trx, conversationId);
}

export async function pinClaims(
  trx: Db,
  conversationId: string,
  ids: string[],
  pinned: boolean,
): Promise<void> {
  await trx
    .updateTable("claims")
    .set({ pinned })
    .where("conversationId", "=", conversationId)
    .where("id", "=", anyOf(ids))
    .execute();
  await noteClaimsChanged(trx, conversationId);
}

/** By date and only then by the log, since chats are imported in any order and the later fact has to win. */
export async function readClaims(
  db: Db,
  conversation: Sealable,
  embedder: string | null,
): Promise<(SourcedClaim & { seq: number })[]> {
  const rows = await db
    .selectFrom("claims")
    .leftJoin("claimVectors", (join) =>
      join
        .onRef("claimVectors.conversationId", "=", "claims.conversationId")
        .onRef("claimId", "=", "claims.id")
        .on("embedder", "=", embedder ?? ""),
    )
    .select(["id", "messageId", "origin", "seq", "at", "pinned", "sealedClaim", "twins"])
    .where("claims.conversationId", "=", conversation.id)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("retractions")
            .select("retractedId")
            .whereRef("retractions.conversationId", "=", "claims.conversationId")
            .whereRef("retractedId", "=", "claims.messageId"),
        ),
      ),
    )
    .orderBy("at")
    .orderBy("seq")
    .orderBy(sql`origin = 'model'`)
    .orderBy("position")
    .execute();
  return rows.map(({ sealedClaim, twins, ...row }) => ({
    ...unsealJson<KeptClaim>(conversation, row.id, sealedClaim),
    ...row,
    twins: twins ?? [],
  }));
}
