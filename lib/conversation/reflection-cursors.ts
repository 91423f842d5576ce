import { sql } from "kysely";
import type { Db } from "../db/tables.ts";

export type CursorKey = { conversationId: string; step: string };

/** Where a step stands, and where the log ends. */
export async function readCursor(db: Db, key: CursorKey): Promise<{ seq: number; lastSeq: number }> {
  await db
    .insertInto("reflectionCursors")
    .values({ ...key, seq: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db
    .selectFrom("reflectionCursors")
    .innerJoin("conversations", "conversations.id", "reflectionCursors.conversationId")
    .select(["seq", "lastSeq"])
    .where((eb) => eb.and(key))
    .executeTakeFirstOrThrow();
}

/** It only moves forward, so two workers on one conversation do no harm. */
export async function moveCursor(db: Db, key: CursorKey, seq: number, skipped = false): Promise<void> {
  await db
    .updateTable("reflectionCursors")
    .set({
      seq,
      failures: 0,
      ...(skipped && { skippedSeqs: sql<number[]>`array_append(skipped_seqs, ${seq})` }),
    })
    .where((eb) => eb.and(key))
    .where("seq", "<", seq)
    .execute();
}

/** How many times in a row the step has now failed on its next message. */
export async function countFailure(db: Db, key: CursorKey): Promise<number> {
  const { failures } = await db
    .updateTable("reflectionCursors")
    .set((eb) => ({ failures: eb("failures", "+", 1) }))
    .where((eb) => eb.and(key))
    .returning("failures")
    .executeTakeFirstOrThrow();
  return failures;
}

export async function conversationsBehind(db: Db, steps: string[]): Promise<string[]> {
  if (steps.length === 0) return [];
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
