import { isCrisis } from "../care/crisis.ts";
import type { Db } from "../db/tables.ts";
import type { Conversation } from "../messages/conversations.ts";
import { lastUserMessage, latestMessages, type Message } from "../messages/log.ts";
import { isOpen, replyTo } from "../messages/replies.ts";
import type { MessagePage, MessageView } from "./views.ts";

export function viewMessage({ id, role, text, at }: Message): MessageView {
  return { id, role, text, at: at.toISOString(), crisis: role === "user" && isCrisis(text) };
}

async function findUnanswered(db: Db, conversation: Conversation): Promise<MessagePage["unanswered"]> {
  const last = await lastUserMessage(db, conversation);
  if (!last) return null;
  const reply = await replyTo(db, conversation, last.id);
  return isOpen(reply) || reply.failure
    ? { messageId: last.id, text: reply.text, failure: reply.failure }
    : null;
}

export function pageOfMessages(
  db: Db,
  conversation: Conversation,
  page: { limit: number; cursor?: number },
): Promise<MessagePage> {
  // One snapshot, or a reply that ends between the two reads would be in neither.
  return db
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute(async (trx) => {
      const found = await latestMessages(trx, conversation, page.limit + 1, page.cursor);
      const messages = found.slice(0, page.limit);
      return {
        messages: messages.map(viewMessage),
        nextCursor: found.length > page.limit ? String(messages.at(-1)?.seq) : null,
        unanswered: page.cursor === undefined ? await findUnanswered(trx, conversation) : null,
      };
    });
}
