import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { anyOf } from "../../db/any-of.ts";
import type { Db, Tables } from "../../db/tables.ts";
import { LOG_START } from "../../messages/log.ts";
import { type Sealable, sealText, unsealText } from "../../messages/sealed-text.ts";

type Row = Selectable<Tables["summaries"]>;

/** `text` is quotes until its status is `written`, and empty for a block with nothing to quote. */
export type Summary = Pick<Row, "id" | "firstSeq" | "lastSeq" | "status" | "at"> & { text: string };

type Query = SelectQueryBuilder<Tables, "summaries", Row>;

async function read(db: Db, conversation: Sealable, narrow: (query: Query) => Query): Promise<Summary[]> {
  const rows = await narrow(
    db.selectFrom("summaries").selectAll().where("conversationId", "=", conversation.id),
  ).execute();
  return rows.map(({ id, firstSeq, lastSeq, status, at, sealedText }) => {
    return { id, firstSeq, lastSeq, status, at, text: unsealText(conversation, id, sealedText) };
  });
}

/** Newest first. */
export function latestSummaries(db: Db, conversation: Sealable, limit: number): Promise<Summary[]> {
  return read(db, conversation, (query) => query.orderBy("lastSeq", "desc").limit(limit));
}

export function summariesById(db: Db, conversation: Sealable, ids: string[]): Promise<Summary[]> {
  return read(db, conversation, (query) => query.where("id", "=", anyOf(ids)).orderBy("lastSeq"));
}

/** The newest, since it is the next to be needed. */
export async function nextSummaryToWrite(db: Db, conversation: Sealable): Promise<Summary | undefined> {
  const [summary] = await read(db, conversation, (query) =>
    query.where("status", "=", "awaiting_model").orderBy("lastSeq", "desc").limit(1),
  );
  return summary;
}

/** Where the last block that ends before `seq` does. */
export async function blockEdgeBefore(db: Db, conversationId: string, seq: number): Promise<number> {
  const { edge } = await db
    .selectFrom("summaries")
    .select((eb) => eb.fn.max<number | null>("lastSeq").as("edge"))
    .where("conversationId", "=", conversationId)
    .where("lastSeq", "<", seq)
    .executeTakeFirstOrThrow();
  return edge ?? LOG_START;
}

/** Makes these the only ones that end in the range. One that is there already keeps what the model wrote. */
export async function replaceSummaries(
  trx: Db,
  conversation: Sealable,
  range: { afterSeq: number; beforeSeq: number },
  summaries: Summary[],
): Promise<void> {
  await trx
    .deleteFrom("summaries")
    .where("conversationId", "=", conversation.id)
    .where("lastSeq", ">", range.afterSeq)
    .where("lastSeq", "<", range.beforeSeq)
    .where((eb) => eb.not(eb("id", "=", anyOf(summaries.map(({ id }) => id)))))
    .execute();
  if (summaries.length === 0) return;
  await trx
    .insertInto("summaries")
    .values(
      summaries.map(({ text, ...row }) => ({
        ...row,
        conversationId: conversation.id,
        sealedText: sealText(conversation, row.id, text),
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteSummariesOf(trx: Db, conversationId: string, seqs: number[]): Promise<void> {
  await trx
    .deleteFrom("summaries")
    .where("conversationId", "=", conversationId)
    .where(
      sql<boolean>`exists (select from unnest(${seqs}::integer[]) as seq where seq between first_seq and last_seq)`,
    )
    .execute();
}

/** It does nothing if the block has changed meanwhile, since the id went with it. */
export async function saveWrittenSummary(
  db: Db,
  conversation: Sealable,
  id: string,
  text: string,
): Promise<void> {
  await db
    .updateTable("summaries")
    .set({ status: "written", sealedText: sealText(conversation, id, text) })
    .where((eb) => eb.and({ conversationId: conversation.id, id }))
    .execute();
}

/** At the last failure that is allowed, its quotes stay for good. */
export async function countSummaryFailure(
  db: Db,
  conversationId: string,
  id: string,
  allowed: number,
): Promise<void> {
  const summary = db
    .updateTable("summaries")
    .where((eb) => eb.and({ conversationId, id, status: "awaiting_model" }));
  await summary.set((eb) => ({ failures: eb("failures", "+", 1) })).execute();
  await summary.set({ status: "quotes" }).where("failures", ">=", allowed).execute();
}
