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

/** A claim as it is stored, with `sealed` in base64. */
export type ClaimRow = Pick<NewClaim, "id" | "messageId" | "origin" | "seq"> & {
  at: string;
  pinned: boolean;
  twins: string[] | null;
  sealed: string;
};

/** By date and only then by the log, since chats are imported in any order and the later fact has to win. */
export async function readClaimRows(
  db: Db,
  conversationId: string,
  embedder: string | null,
): Promise<ClaimRow[]> {
  // As one JSON value, which PGlite hands over several times faster than as rows.
  const { rows } = await sql<{ found: ClaimRow[] | null }>`
    select json_agg(kept) as found from (
      select id, message_id as "messageId", origin, seq, at, pinned, encode(sealed_claim, 'base64') as sealed,
        (select twins from perto.claim_vectors
          where conversation_id = ${conversationId} and claim_id = claims.id and embedder = ${embedder ?? ""})
      from perto.claims
      where conversation_id = ${conversationId} and (message_id is null or message_id not in (
        select retracted_id from perto.retractions where conversation_id = ${conversationId}))
      order by at, seq, origin = 'model', position) as kept`.execute(db);
  return rows[0]?.found ?? [];
}

export function openClaim(
  conversation: Sealable,
  { sealed, at, twins, ...row }: ClaimRow,
): SourcedClaim & { seq: number } {
  const kept = unsealJson<KeptClaim>(conversation, row.id, Buffer.from(sealed, "base64"));
  return { ...kept, ...row, at: new Date(at), twins: twins ?? [] };
}

export async function readClaims(
  db: Db,
  conversation: Sealable,
  embedder: string | null,
): Promise<(SourcedClaim & { seq: number })[]> {
  return (await readClaimRows(db, conversation.id, embedder)).map((row) => openClaim(conversation, row));
}
