import { isCrisis } from "../care/crisis.ts";
import type { Db } from "../db/tables.ts";
import { readThumbs } from "../memory/procedural/store.ts";
import type { Conversation } from "../messages/conversations.ts";
import {
  isImported,
  lastUserMessage,
  latestMessages,
  type Message,
  messagesAfter,
  requireMessage,
} from "../messages/log.ts";
import { isOpen, replyTo } from "../messages/replies.ts";
import type { MessageInContext, MessagePage, MessageView } from "./views.ts";

const NEIGHBOURS = 2;

/** `isLiked` is the thumb on it, if any. */
export function viewMessage(message: Message, isLiked: boolean | null = null): MessageView {
  const { id, role, text, at, speaker, withheld, refused } = message;
  return {
    id,
    role,
    text,
    at: at.toISOString(),
    crisis: role === "user" && !isImported(message) && isCrisis(text),
    speaker,
    edited: message.edits > 0,
    withheld,
    refused,
    thumb: isLiked === null ? null : isLiked ? "up" : "down",
  };
}

async function viewer(
  db: Db,
  conversation: Conversation,
  messages: Message[],
): Promise<(message: Message) => MessageView> {
  const thumbs = await readThumbs(
    db,
    conversation.id,
    messages.map(({ id }) => id),
  );
  return (message) => viewMessage(message, thumbs.get(message.id));
}

export async function messageInContext(
  db: Db,
  conversation: Conversation,
  id: string,
): Promise<MessageInContext> {
  const message = await requireMessage(db, conversation, id);
  const before = (await latestMessages(db, conversation, NEIGHBOURS, message.seq)).reverse();
  const after = await messagesAfter(db, conversation, message.seq, NEIGHBOURS);
  const view = await viewer(db, conversation, [...before, message, ...after]);
  return { before: before.map(view), message: view(message), after: after.map(view) };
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
        messages: messages.map(await viewer(trx, conversation, messages)),
        nextCursor: found.length > page.limit ? String(messages.at(-1)?.seq) : null,
        unanswered: page.cursor === undefined ? await findUnanswered(trx, conversation) : null,
      };
    });
}
