import type { Db } from "../db/tables.ts";
import { terms } from "../i18n/words.ts";
import { isNegative, keyTerms } from "../memory/semantic/same.ts";
import { MAX_HISTORY_MESSAGES } from "../memory/working/budget.ts";
import type { Conversation } from "../messages/conversations.ts";
import { latestMessages, type Message, messagesAfter, messagesById } from "../messages/log.ts";
import { repliesThatRecalled } from "../messages/replies.ts";

// She repeats what she is told, so taking back the user's words alone would leave them in hers.

// One word in common is an echo in a short reply soon after. Anywhere else it may be chance, and it takes two.
const CLOSE_BY = 10;
const SHORT_REPLY_TERMS = 12;

const termsOf = ({ text, language }: Message): Set<string> => new Set(terms(text, language));

/** What a message says and its new text, `kept`, does not. Denying a thing takes it back in the same words. */
export function removedTerms(message: Message, kept: string): Set<string> {
  const edited = { text: kept, language: message.language };
  const denies = isNegative(message) !== isNegative(edited);
  return denies ? keyTerms(message) : keyTerms(message).difference(keyTerms(edited));
}

/** Her replies that had the message in their history, where they use words that nothing else had brought up. */
function echoesInHistory(removed: Set<string>, before: Message[], after: Message[]): Message[] {
  let novel = before.reduce((left, other) => left.difference(termsOf(other)), removed);
  return after.filter((other, distance) => {
    const said = termsOf(other);
    const needed = distance < CLOSE_BY && said.size <= SHORT_REPLY_TERMS ? 1 : 2;
    if (other.role === "assistant") return novel.intersection(said).size >= needed;
    novel = novel.difference(said);
    return false;
  });
}

/** Her answer to a message, and her later replies that drew on it, where they use words that it no longer has. */
export async function echoesOfMessage(
  db: Db,
  conversation: Conversation,
  message: Message,
  kept = "",
): Promise<Message[]> {
  const removed = removedTerms(message, kept);
  const claims = await db
    .selectFrom("claims")
    .select("id")
    .where((eb) => eb.and({ conversationId: conversation.id, messageId: message.id }))
    .execute();
  const recalledIn = await repliesThatRecalled(db, conversation.id, [
    message.id,
    ...claims.map(({ id }) => id),
  ]);
  const before = await latestMessages(db, conversation, MAX_HISTORY_MESSAGES, message.seq);
  const after = await messagesAfter(db, conversation, message.seq, MAX_HISTORY_MESSAGES);
  // An imported answer is known only by its place.
  const next = message.replyId ? [] : after.slice(0, 1).filter(({ role }) => role === "assistant");
  const replies = await messagesById(db, conversation, [
    ...(message.replyId ? [message.replyId] : []),
    ...recalledIn,
  ]);
  return [
    ...[...next, ...replies].filter((reply) => !removed.isDisjointFrom(termsOf(reply))),
    ...echoesInHistory(removed, before, after),
  ].filter((reply) => !reply.withheld);
}
