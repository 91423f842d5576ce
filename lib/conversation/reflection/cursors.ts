import { sql } from "kysely";
import type { Db } from "../../db/tables.ts";
import { LOG_START } from "../../messages/log.ts";

export type CursorKey = { conversationId: string; step: string };

/** Where a step stands and how often it has failed there. It has never read an entry after `newAfter`. */
export type Cursor = { seq: number; failures: number; newAfter: number };

/** A step's move from where it stood. `skipped` is for the message at `seq`. */
export type Move = Cursor & { step: string; from: number; skipped: boolean };

export async function readCursor(db: Db, key: CursorKey): Promise<{ seq: number }> {
  const row = await db
    .selectFrom("reflectionCursors")
    .select("seq")
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  return row ?? { seq: LOG_START };
}

/** Gives the steps that moved: one that another worker has moved meanwhile stays. The conversation must be locked. */
export async function moveCursors(trx: Db, conversationId: string, moves: Move[]): Promise<Set<string>> {
  const { rows } = await sql<{ step: string }>`
    with moves as (
      select * from json_to_recordset(${JSON.stringify(moves)}::text::json)
        as move (step text, "from" integer, seq integer, failures integer, "newAfter" integer, skipped boolean))
    insert into perto.reflection_cursors as stored (conversation_id, step, seq, failures, new_after, skipped_seqs)
    select ${conversationId}, step, seq, failures, "newAfter", case when skipped then array[seq] else '{}' end
    from moves
    on conflict (conversation_id, step) do update
    set seq = excluded.seq, failures = excluded.failures, new_after = excluded.new_after,
      skipped_seqs = stored.skipped_seqs || excluded.skipped_seqs
    where stored.seq = (select "from" from moves where step = stored.step)
    returning step`.execute(trx);
  return new Set(rows.map(({ step }) => step));
}

/** Has every step read the log again from `seq`, and voids caches and work under way. */
export async function changePast(trx: Db, conversationId: string, seq: number): Promise<void> {
  await trx
    .updateTable("conversations")
    .set((eb) => ({ revision: eb("revision", "+", 1), claimsRevision: eb("claimsRevision", "+", 1) }))
    .where("id", "=", conversationId)
    .execute();
  await trx
    .updateTable("reflectionCursors")
    .set({
      seq: seq - 1,
      failures: 0,
      skippedSeqs: sql<number[]>`array(select each from unnest(skipped_seqs) as each where each < ${seq})`,
    })
    .where("conversationId", "=", conversationId)
    .where("seq", ">=", seq)
    .execute();
}

export async function slowestCursor(db: Db, conversationId: string, steps: string[]): Promise<number> {
  const cursors = await Promise.all(steps.map((step) => readCursor(db, { conversationId, step })));
  return Math.min(...cursors.map(({ seq }) => seq));
}
