import type { Db } from "../db/tables.ts";
import type { Conversation } from "../messages/conversations.ts";
import {
  lastUserMessage,
  latestMessages,
  type Message,
  messagesAfter,
  requireMessage,
} from "../messages/log.ts";
import { replyTo, replyUnderWay } from "../messages/replies.ts";
import { viewerOf } from "./view-messages.ts";
import type { MessageInContext, MessagePage } from "./views.ts";

/** With none of `cursor`, `after` and `around`, the newest messages. */
export type Paging = { limit: number; cursor?: number; after?: number; around?: string };

const NEIGHBOURS = 2;

export async function messageInContext(
  db: Db,
  conversation: Conversation,
  id: string,
): Promise<MessageInContext> {
  const message = await requireMessage(db, conversation, id);
  const before = (await latestMessages(db, conversation, NEIGHBOURS, message.seq)).reverse();
  const after = await messagesAfter(db, conversation, message.seq, NEIGHBOURS);
  const view = await viewerOf(db, conversation, [...before, message, ...after]);
  return { before: before.map(view), message: view(message), after: after.map(view) };
}

async function findUnanswered(db: Db, conversation: Conversation): Promise<MessagePage["unanswered"]> {
  const underWay = await replyUnderWay(db, conversation);
  if (underWay) return { messageId: underWay.messageId, text: underWay.text, failure: null };
  const last = await lastUserMessage(db, conversation);
  if (!last?.replyId) return null;
  const { text, failure } = await replyTo(db, conversation, last.id);
  return failure && { messageId: last.id, text, failure };
}

/** A page is up to `older` messages from below a point in the log, and up to `newer` from that point on. */
type Span = { seq: number | undefined; older: number; newer: number };

async function spanOf(db: Db, conversation: Conversation, paging: Paging): Promise<Span> {
  const { limit, cursor, after, around } = paging;
  if (after !== undefined) return { seq: after + 1, older: 0, newer: limit };
  if (around === undefined) return { seq: cursor, older: limit, newer: 0 };
  const older = Math.floor(limit / 2);
  return { seq: (await requireMessage(db, conversation, around)).seq, older, newer: limit - older };
}

/** `snapshot` is from `inSnapshot`, or a reply that ends between two reads would be in neither. */
export async function readPage(
  snapshot: Db,
  conversation: Conversation,
  paging: Paging,
): Promise<MessagePage> {
  const { seq, older, newer } = await spanOf(snapshot, conversation, paging);
  // One more on each side tells whether the page is the last that way.
  const below = await latestMessages(snapshot, conversation, older + 1, seq);
  const above: Message[] =
    seq === undefined ? [] : await messagesAfter(snapshot, conversation, seq - 1, newer + 1);
  const messages = [...above.slice(0, newer).reverse(), ...below.slice(0, older)];
  const isNewest = above.length <= newer;
  return {
    messages: messages.map(await viewerOf(snapshot, conversation, messages)),
    nextCursor: below.length > older ? String(messages.at(-1)?.seq ?? seq) : null,
    newerCursor: isNewest ? null : String(messages[0]?.seq ?? Number(seq) - 1),
    unanswered: isNewest ? await findUnanswered(snapshot, conversation) : null,
  };
}

export function inSnapshot<T>(db: Db, read: (snapshot: Db) => Promise<T>): Promise<T> {
  return db.transaction().setIsolationLevel("repeatable read").execute(read);
}

export function pageOfMessages(db: Db, conversation: Conversation, paging: Paging): Promise<MessagePage> {
  return inSnapshot(db, (snapshot) => readPage(snapshot, conversation, paging));
}
