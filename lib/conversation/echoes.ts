import type { Db } from "../db/tables.ts";
import { LOCALES } from "../i18n/locale.ts";
import { stem, terms, words } from "../i18n/words.ts";
import type { Fact } from "../memory/semantic/fold.ts";
import { keyTerms, keyWords } from "../memory/semantic/same.ts";
import type { Conversation } from "../messages/conversations.ts";
import { LOG_START, type Message, messagesAfter, messagesById } from "../messages/log.ts";
import { repliesThatRecalled } from "../messages/replies.ts";

// She repeats what she is told, so taking back the user's words alone would leave them in hers.

const READ_BATCH = 1000;

const sharedTerms = ({ text, language }: Message, wanted: Set<string>): number =>
  wanted.intersection(new Set(terms(text, language))).size;

const OWN = new Set(["my", "our", "meu", "minha", "meus", "minhas", "nosso", "nossa"]);

const isAboutOwn = ({ text }: Message): boolean => words(text).some((word) => OWN.has(word));

/** Her answer to a message, and her later replies that recalled it, where they use words that it no longer has. */
export async function echoesOfMessage(
  db: Db,
  conversation: Conversation,
  message: Message,
  kept = "",
): Promise<Message[]> {
  const { language } = message;
  const removed = keyTerms(message).difference(keyTerms({ text: kept, language }));
  const claims = await db
    .selectFrom("claims")
    .select("id")
    .where((eb) => eb.and({ conversationId: conversation.id, messageId: message.id }))
    .execute();
  const recalledIn = await repliesThatRecalled(db, conversation.id, [
    message.id,
    ...claims.map(({ id }) => id),
  ]);
  // An imported answer is known only by its place.
  const next = message.replyId
    ? []
    : (await messagesAfter(db, conversation, message.seq, 1)).filter(({ role }) => role === "assistant");
  const replies = await messagesById(db, conversation, [
    ...(message.replyId ? [message.replyId] : []),
    ...recalledIn,
  ]);
  return [...next, ...replies].filter((reply) => !reply.withheld && sharedTerms(reply, removed) > 0);
}

/**
 * The messages that a fact came from, her answers to them, and whatever else says it over again.
 * `wordings` are all the ways in which it has been noted.
 */
export async function tracesOfFact(
  db: Db,
  conversation: Conversation,
  fact: Fact,
  wordings: Pick<Fact, "text" | "language">[],
): Promise<Message[]> {
  const sources = new Set(fact.messageIds);
  const answers = new Set(
    (await messagesById(db, conversation, fact.messageIds)).map(({ replyId }) => replyId),
  );
  const recalledIn = new Set(await repliesThatRecalled(db, conversation.id, [...fact.claimIds, ...sources]));
  // Stemmed in each language, since a name is the same in both.
  const keys = [...new Map(wordings.map((wording) => [wording.text, wording])).values()].map((wording) =>
    keyWords(wording).map((word) => LOCALES.map((language) => stem(word, language))),
  );

  const isTrace = (message: Message, previous: Message | undefined): boolean => {
    if (sources.has(message.id) || answers.has(message.id)) return true;
    const said = new Set(terms(message.text, message.language));
    const isPrompted = recalledIn.has(message.id) || sources.has(previous?.id ?? "");
    return keys.some((key) => {
      const shared = key.filter((stems) => stems.some((term) => said.has(term))).length;
      if (shared === 0) return false;
      const saysMuchOfIt = message.at >= fact.since && 2 * shared >= key.length;
      if (message.role === "assistant") return isPrompted || saysMuchOfIt;
      // "My divorce" says it again, and "their divorce" does not.
      return shared === key.length || (saysMuchOfIt && isAboutOwn(message));
    });
  };

  const traces: Message[] = [];
  let previous: Message | undefined;
  for (;;) {
    const batch = await messagesAfter(db, conversation, previous?.seq ?? LOG_START, READ_BATCH);
    for (const message of batch) {
      if (isTrace(message, previous)) traces.push(message);
      previous = message;
    }
    if (batch.length < READ_BATCH) return traces;
  }
}
