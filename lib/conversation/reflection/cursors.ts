import { sql } from "kysely";
import type { Db } from "../../db/tables.ts";
import { LOG_START } from "../../messages/log.ts";

export type CursorKey = { conversationId: string; step: string };

/** Where a step stands and how often it has failed there, with the log's end and revision. */
export type Cursor = { seq: number; failures: number; lastSeq: number; revision: number };

export async function readCursor(db: Db, key: CursorKey): Promise<Cursor> {
  const { seq, failures, ...log } = await db
    .selectFrom("conversations")
    .leftJoin("reflectionCursors", (join) =>
      join.onRef("conversationId", "=", "conversations.id").on("step", "=", key.step),
    )
    .select(["seq", "failures", "lastSeq", "revision"])
    .where("conversations.id", "=", key.conversationId)
    .executeTakeFirstOrThrow();
  return { seq: seq ?? LOG_START, failures: failures ?? 0, ...log };
}

export async function saveCursor(
  trx: Db,
  key: CursorKey,
  { seq, failures = 0, skipped = false }: { seq: number; failures?: number; skipped?: boolean },
): Promise<void> {
  const skippedSeqs = skipped ? [seq] : [];
  await trx
    .insertInto("reflectionCursors")
    .values({ ...key, seq, failures, skippedSeqs })
    .onConflict((conflict) =>
      conflict.columns(["conversationId", "step"]).doUpdateSet({
        seq,
        failures,
        skippedSeqs: sql<number[]>`reflection_cursors.skipped_seqs || excluded.skipped_seqs`,
      }),
    )
    .execute();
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

export async function conversationsBehind(db: Db, steps: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom("conversations")
    .select("id")
    .where((eb) =>
      eb(
        eb
          .selectFrom("reflectionCursors")
          .select(eb.fn.countAll<number>().as("caughtUp"))
          .whereRef("conversationId", "=", "conversations.id")
          .whereRef("seq", ">=", "conversations.lastSeq")
          .where("step", "in", steps),
        "<",
        steps.length,
      ),
    )
    .execute();
  return rows.map((row) => row.id);
}
