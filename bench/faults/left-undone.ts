import { sql } from "kysely";
import type { Db } from "../../lib/db/tables.ts";

// Read with no help from the code that `pendingJobs` rests on.
const LEFT_UNDONE = {
  "replies are still open": sql`perto.replies where status in ('waiting', 'streaming')`,
  "finished replies are not in the log": sql`perto.replies r where status = 'done'
    and not exists (select from perto.messages m where (m.conversation_id, m.id) = (r.conversation_id, r.id))`,
  "messages have no vector": sql`perto.messages m where memorable and not exists (
    select from perto.message_vectors v where (v.conversation_id, v.message_id) = (m.conversation_id, m.id))`,
  "facts have no vector": sql`perto.claims c where not exists (select from perto.claim_vectors v
    where (v.conversation_id, v.claim_id) = (c.conversation_id, c.id) and embedding is not null)`,
  "messages were not weighed for trust": sql`perto.messages m where author_id is not null and not exists (
    select from perto.trust_events t where (t.conversation_id, t.message_id) = (m.conversation_id, m.id))`,
  "messages are not marked as read for facts": sql`perto.messages m where author_id is not null and not exists (
    select from perto.extractions e
    where (e.conversation_id, e.message_id, e.status) = (m.conversation_id, m.id, 'done'))`,
  "summaries were not written": sql`perto.summaries where status <> 'written'`,
  "steps of reflection are behind or have skipped a message": sql`perto.reflection_cursors
    join perto.conversations on id = conversation_id where seq < last_seq or cardinality(skipped_seqs) > 0`,
  "conversations were never reflected on": sql`perto.conversations c
    where not exists (select from perto.reflection_cursors where conversation_id = c.id)`,
};

/** `listed` are the users' messages as the API gave them. */
export async function checkDatabase(db: Db, listed: { id: string }[]): Promise<string[]> {
  const violations: string[] = [];
  for (const [complaint, rows] of Object.entries(LEFT_UNDONE)) {
    const { length } = (await sql`select 1 from ${rows}`.execute(db)).rows;
    if (length > 0) violations.push(`${length} ${complaint}`);
  }
  const stored = await db.selectFrom("messages").select("id").where("authorId", "is not", null).execute();
  const sorted = (rows: { id: string }[]): string =>
    rows
      .map(({ id }) => id)
      .sort()
      .join();
  if (sorted(stored) !== sorted(listed)) violations.push("the API and the database list different messages");
  return violations;
}
