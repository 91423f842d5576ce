import { sql } from "kysely";
import type { Db } from "../../db/tables.ts";
import { reader, readTogether } from "../../db/together.ts";
import { LOOK_BACK } from "../../memory/semantic/source.ts";
import { type ThreadAt, threadReader } from "../../memory/thread/store.ts";
import { BLOCK } from "../../memory/working/budget.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { LOG_START } from "../../messages/log.ts";
import { IS_PAUSED } from "../paused.ts";
import { AWAITS_MODEL, hasClaimsToEmbed } from "./backlog.ts";
import type { Cursor } from "./cursors.ts";
import { Excerpt } from "./excerpt.ts";

/** How far reflection has got with a conversation, and what its steps need to go on, all as of one moment. */
export type Progress = {
  lastSeq: number;
  revision: number;
  isPaused: boolean;
  hasClaimsToEmbed: boolean;
  awaitsModel: boolean;
  /** Where the latest finished block ends. */
  lastBlockEnd: number;
  /** Which of the messages after `afterSeq` have vectors. */
  embedded: { afterSeq: number; ids: string[] };
  cursorOf(step: string): Cursor;
  excerpt: Excerpt;
  thread: ThreadAt;
};

// A turn or two, and before them what they are read in the light of or share a block with.
const LATEST = 4;
const EXCERPT = LATEST + Math.max(LOOK_BACK, BLOCK);

/** One statement. Nothing once the conversation is gone. */
export async function readProgress(
  db: Db,
  conversation: Conversation,
  embedder: string | null,
): Promise<Progress | undefined> {
  const head = db
    .selectFrom("conversations")
    .select([
      "lastSeq",
      "revision",
      "restoredSeq",
      IS_PAUSED.as("isPaused"),
      AWAITS_MODEL.as("awaitsModel"),
      hasClaimsToEmbed(embedder).as("hasClaimsToEmbed"),
      sql<number | null>`(select max(last_seq) from perto.summaries
        where conversation_id = conversations.id)`.as("lastBlockEnd"),
      sql<string[]>`array(select id from perto.messages
        where conversation_id = conversations.id and seq > conversations.last_seq - ${LATEST} and exists (
          select from perto.message_vectors
          where conversation_id = conversations.id and message_id = messages.id and embedder = ${embedder}
          offset 0))`.as("embeddedIds"),
      sql<Record<string, Cursor> | null>`(
        select json_object_agg(step, json_build_object('seq', seq, 'failures', failures, 'newAfter', new_after))
        from perto.reflection_cursors where conversation_id = conversations.id)`.as("cursors"),
    ])
    .where("id", "=", conversation.id);
  const { found, ...read } = await readTogether(db, {
    found: reader(head, ([row]) => row),
    excerpt: Excerpt.reader(db, conversation, EXCERPT),
    thread: threadReader(db, conversation),
  });
  if (!found) return undefined;

  const { cursors, restoredSeq, embeddedIds, lastBlockEnd, ...row } = found;
  return {
    ...row,
    ...read,
    lastBlockEnd: lastBlockEnd ?? LOG_START,
    embedded: { afterSeq: row.lastSeq - LATEST, ids: embeddedIds },
    cursorOf(step) {
      // Rows that came in an export were derived elsewhere, with no cursor here to show for them.
      const { newAfter, ...cursor } = cursors?.[step] ?? {
        seq: LOG_START,
        failures: 0,
        newAfter: row.lastSeq,
      };
      return { ...cursor, newAfter: Math.max(Math.min(newAfter, row.lastSeq), restoredSeq) };
    },
  };
}
