import { sql } from "kysely";
import type { Db } from "../db/tables.ts";

/** Enough of a conversation to tell whether it has changed, without reading any message. */
export type Pulse = {
  conversationId: string;
  lastSeq: number;
  /** Changes when a stored message may look different: with the revision, or a thumb. */
  past: string;
  /** How often she has told a page. */
  told: number;
  /** A hash of the tone and the standing. */
  relationship: string;
  /** Changes with anything that a chat shows, apart from the text of the reply under way. */
  stamp: string;
  /** The reply being written, or else the one waiting, and its text as last saved. */
  replyId: string | null;
  sealedPartial: Uint8Array | null;
};

export type PulseRow = Omit<Pulse, "stamp"> & { lastAnswer: string | null };

/** The select list of a `PulseRow`, for a query on `conversations` with `PULSE_JOINS`. */
export const PULSE_COLUMNS = sql`conversations.id as conversation_id, conversations.last_seq,
  open.id as reply_id, open.sealed_partial, md5(concat(tone, standing)) as relationship,
  revision || '.' || coalesce((select max(seq) from perto.events
    where conversation_id = conversations.id and kind = 'feedback'), 0) as past,
  (select count(*)::integer from perto.disclosures where conversation_id = conversations.id) as told,
  (select reply_id from perto.messages where conversation_id = conversations.id order by seq desc limit 1)
    as last_answer`;

// "streaming" sorts first.
export const PULSE_JOINS = sql`left join perto.relationships on relationships.conversation_id = conversations.id
  left join lateral (select id, sealed_partial from perto.replies
    where conversation_id = conversations.id and status in ('waiting', 'streaming') order by status limit 1
  ) as open on true`;

export function toPulse(row: PulseRow): Pulse {
  const { conversationId, lastSeq, past, told, relationship, replyId, sealedPartial } = row;
  // A retry can come and go between two looks, and leaves the message with another reply.
  const stamp = [lastSeq, past, replyId, row.lastAnswer, relationship, told].join();
  return { conversationId, lastSeq, past, told, relationship, replyId, sealedPartial, stamp };
}

/** One query, which costs a few index look-ups for each conversation. */
export async function readPulses(db: Db, conversationIds: string[]): Promise<Pulse[]> {
  if (conversationIds.length === 0) return [];
  const { rows } = await sql<PulseRow>`select ${PULSE_COLUMNS} from perto.conversations ${PULSE_JOINS}
    where conversations.id = any(${conversationIds}::uuid[])`.execute(db);
  return rows.map(toPulse);
}

/** Has every instance look at the conversation again, and locks it. A new entry, revision or reply does so by itself. */
export async function markChanged(trx: Db, conversationId: string): Promise<void> {
  await sql`update perto.conversations set changed_in = pg_current_xact_id() where id = ${conversationId}`.execute(
    trx,
  );
}

/**
 * The conversations changed by the transactions that the snapshot `since` could not see, and the snapshot to ask
 * with next. Unlike a time or a counter, that misses none that took long to commit.
 */
export async function changedSince(
  db: Db,
  since: string | null,
): Promise<{ ids: string[]; snapshot: string }> {
  const { rows } = await sql<{ ids: string[]; snapshot: string }>`
    select pg_current_snapshot()::text as snapshot, array(
      select id::text from perto.conversations
      where changed_in >= pg_snapshot_xmax(${since}::text::pg_snapshot)
        and changed_in < pg_snapshot_xmax(pg_current_snapshot())
      union all
      select id::text from perto.conversations
      where changed_in = any(array(select pg_snapshot_xip(${since}::text::pg_snapshot)))) as ids`.execute(db);
  return rows[0] ?? { ids: [], snapshot: "" };
}
