import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import { changeUserMessageCount, isImported, type Message, sealCrisis } from "./log.ts";
import { queueReply } from "./reply-queue.ts";
import { type Sealable, sealText } from "./sealed-text.ts";

// The ways in which the log's past can change. The conversation must be locked for each.

export async function rewriteMessage(
  trx: Db,
  conversation: Sealable,
  id: string,
  { text, language, crisis }: Pick<Message, "text" | "language" | "crisis">,
): Promise<void> {
  await trx
    .updateTable("messages")
    .set((eb) => ({
      sealedText: sealText(conversation, id, text),
      sealedCrisis: sealCrisis(conversation, id, crisis),
      language,
      edits: eb("edits", "+", 1),
    }))
    .where((eb) => eb.and({ conversationId: conversation.id, id }))
    .execute();
}

export async function removeMessage(trx: Db, conversationId: string, id: string): Promise<void> {
  const removed = await trx
    .deleteFrom("messages")
    .where((eb) => eb.and({ conversationId, id }))
    .returning(["authorId", "seq"])
    .executeTakeFirst();
  if (removed?.authorId && !isImported(removed)) await changeUserMessageCount(trx, conversationId, -1);
  await trx
    .updateTable("replies")
    .set({ recalled: null })
    .where((eb) => eb.and({ conversationId, id }))
    .execute();
}

export async function markMessages(
  trx: Db,
  conversationId: string,
  ids: string[],
  marks: { forgotten: true } | { refused: boolean },
): Promise<void> {
  await trx
    .updateTable("messages")
    .set(marks)
    .where("conversationId", "=", conversationId)
    .where("id", "=", anyOf(ids))
    .execute();
}

/** Gives the messages that a reply answered to a new one. `replaced` is the text that it must not repeat. */
export async function answerAgain(
  trx: Db,
  conversation: Sealable,
  replyId: string,
  now: Date,
  replaced?: string,
): Promise<void> {
  const id = await queueReply(trx, conversation.id, now);
  await trx
    .updateTable("messages")
    .set({ replyId: id })
    .where((eb) => eb.and({ conversationId: conversation.id, replyId }))
    .execute();
  if (!replaced) return;
  await trx
    .updateTable("replies")
    .set({ sealedReplaced: sealText(conversation, `${id}/replaced`, replaced) })
    .where((eb) => eb.and({ conversationId: conversation.id, id }))
    .execute();
}

/** A reply under way had the old past in its prompt, so it is dropped and begun again. Gives its id. */
export async function restartReply(trx: Db, conversation: Sealable, now: Date): Promise<string | undefined> {
  const replies = trx.updateTable("replies").where("conversationId", "=", conversation.id);
  const dropped = await replies
    .set({ status: "stopped", leaseUntil: null, sealedPartial: null })
    .where("status", "=", "streaming")
    .returning(["id", "stopRequested"])
    .executeTakeFirst();
  if (dropped && !dropped.stopRequested) await answerAgain(trx, conversation, dropped.id, now);

  // What she had written of a failed reply may repeat what is being taken back.
  await replies
    .set({ sealedPartial: null, sealedReplaced: null })
    .where("status", "in", ["failed", "stopped"])
    .execute();
  await trx
    .deleteFrom("replies")
    .where("conversationId", "=", conversation.id)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("messages")
            .select("id")
            .whereRef("messages.conversationId", "=", "replies.conversationId")
            .whereRef("replyId", "=", "replies.id"),
        ),
      ),
    )
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("messages")
            .select("id")
            .whereRef("messages.conversationId", "=", "replies.conversationId")
            .whereRef("messages.id", "=", "replies.id"),
        ),
      ),
    )
    .execute();
  return dropped?.id;
}
