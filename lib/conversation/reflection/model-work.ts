import { sql } from "kysely";
import type { Db } from "../../db/tables.ts";
import { reader, readTogether } from "../../db/together.ts";
import { LOOK_BACK } from "../../memory/semantic/source.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { MODEL_MAY_READ } from "./backlog.ts";
import { Excerpt } from "./excerpt.ts";

export const MESSAGES_PER_CALL = 8;

/** What a conversation has for the chat model, as of one moment. */
export type ModelWork = {
  revision: number;
  /** To be read for facts, oldest first: one more than a call takes. */
  awaited: { messageId: string; failures: number }[];
  awaitsSummary: boolean;
  excerpt: Excerpt;
};

// A turn, and what it is read in the light of.
const EXCERPT = 2 + LOOK_BACK;

/** One statement. Nothing while a reply is under way, or without its owner's consent. */
export async function readModelWork(db: Db, conversation: Conversation): Promise<ModelWork | undefined> {
  const head = db
    .selectFrom("conversations")
    .select([
      "revision",
      sql<ModelWork["awaited"]>`array(
        select json_build_object('messageId', message_id, 'failures', failures) from perto.extractions
        where conversation_id = conversations.id and status = 'awaiting_model'
        order by seq limit ${MESSAGES_PER_CALL + 1})`.as("awaited"),
      sql<boolean>`exists (select from perto.summaries
        where conversation_id = ${conversation.id} and status = 'awaiting_model')`.as("awaitsSummary"),
    ])
    .where("id", "=", conversation.id)
    .where(sql<boolean>`${MODEL_MAY_READ} and not exists (select from perto.replies
      where conversation_id = ${conversation.id} and status in ('waiting', 'streaming'))`);
  const { found, excerpt } = await readTogether(db, {
    found: reader(head, ([row]) => row),
    excerpt: Excerpt.reader(db, conversation, EXCERPT),
  });
  return found && { ...found, excerpt };
}
