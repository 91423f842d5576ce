import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import type { Conversation } from "./conversations.ts";
import { readEvents } from "./events.ts";
import type { Message } from "./log.ts";
import { sealText } from "./sealed-text.ts";

export type ImportedMessage = Pick<Message, "id" | "role" | "text" | "language" | "at" | "timeZone"> & {
  speaker: string;
};

/** Adds those that are not there yet and were never deleted, after earlier imports and before all that was said here. */
export async function appendImported(
  trx: Db,
  conversation: Conversation,
  messages: ImportedMessage[],
): Promise<{ added: number; firstSeq: number }> {
  const present = await trx
    .selectFrom("messages")
    .select("id")
    .where("conversationId", "=", conversation.id)
    .where("id", "=", anyOf(messages.map(({ id }) => id)))
    .execute();
  const deleted = await readEvents(trx, conversation.id, "imported_deleted");
  const known = new Set([...present.map(({ id }) => id), ...deleted.map(({ messageId }) => messageId)]);
  const fresh = messages.filter(({ id }) => !known.has(id));

  const { lastImportedSeq } = await trx
    .updateTable("conversations")
    .set((eb) => ({ lastImportedSeq: eb("lastImportedSeq", "+", fresh.length) }))
    .where("id", "=", conversation.id)
    .returning("lastImportedSeq")
    .executeTakeFirstOrThrow();
  const firstSeq = lastImportedSeq - fresh.length + 1;
  const rows = fresh.map(({ role, text, speaker, ...columns }, index) => ({
    ...columns,
    conversationId: conversation.id,
    seq: firstSeq + index,
    authorId: role === "user" ? conversation.ownerId : null,
    sealedText: sealText(conversation, columns.id, text),
    sealedSpeaker: sealText(conversation, `${columns.id}/speaker`, speaker),
    memorable: true,
  }));
  if (rows.length > 0) await trx.insertInto("messages").values(rows).execute();
  return { added: rows.length, firstSeq };
}

/** How many imported messages there are, and how many of them lie at or before `seq`. */
export function countImported(
  db: Db,
  conversationId: string,
  seq: number,
): Promise<{ all: number; upTo: number }> {
  return db
    .selectFrom("messages")
    .select((eb) => [
      eb.cast<number>(eb.fn.countAll(), "integer").as("all"),
      eb.cast<number>(eb.fn.countAll().filterWhere("seq", "<=", seq), "integer").as("upTo"),
    ])
    .where("conversationId", "=", conversationId)
    .where("seq", "<", 0)
    .executeTakeFirstOrThrow();
}
