import type { Db } from "../db/tables.ts";
import { FIRST_PERSON, SECOND_PERSON } from "../i18n/function-words.ts";
import { LOCALES } from "../i18n/locale.ts";
import { stem, terms, words } from "../i18n/words.ts";
import { translationsOf } from "../memory/semantic/equivalents.ts";
import type { Fact, SourcedClaim } from "../memory/semantic/fold.ts";
import { keyWords } from "../memory/semantic/same.ts";
import type { Conversation } from "../messages/conversations.ts";
import { LOG_START, type Message, messagesAfter, messagesById } from "../messages/log.ts";
import { repliesThatRecalled } from "../messages/replies.ts";

const READ_BATCH = 1000;

const OWN = new Set(["my", "our", "meu", "minha", "meus", "minhas", "nosso", "nossa"]);

const hasAny = ({ text }: Message, wanted: ReadonlySet<string>): boolean =>
  words(text).some((word) => wanted.has(word));

/** For each way in which a fact was noted, its words, each with its stems in both languages. */
function keysOf(claims: SourcedClaim[]): string[][][] {
  return [...new Map(claims.map((claim) => [claim.text, claim])).values()].map((claim) =>
    keyWords(claim).map((word) =>
      translationsOf(word).flatMap((form) => LOCALES.map((language) => stem(form, language))),
    ),
  );
}

/** The messages that a fact came from, her answers to them, and whatever else says it over again. */
export async function tracesOfFact(
  db: Db,
  conversation: Conversation,
  fact: Fact,
  claims: SourcedClaim[],
): Promise<Message[]> {
  const sources = new Set(fact.messageIds);
  const answers = new Set(
    (await messagesById(db, conversation, fact.messageIds)).map(({ replyId }) => replyId),
  );
  const recalledIn = new Set(await repliesThatRecalled(db, conversation.id, [...fact.claimIds, ...sources]));
  const keys = keysOf(claims.filter(({ id }) => fact.claimIds.includes(id)));
  const readByRules = Map.groupBy(
    claims.filter(({ origin }) => origin === "rules"),
    ({ messageId }) => messageId,
  );

  const isTrace = (message: Message, previous: Message | undefined): boolean => {
    if (sources.has(message.id) || answers.has(message.id)) return true;
    const said = new Set(terms(message.text, message.language));
    // "My sister lives in Porto" has its own reason to name the place, and that fact stays.
    const explained = new Set(
      readByRules.get(message.id)?.flatMap(({ text }) => terms(text, message.language)),
    );
    const isPrompted = recalledIn.has(message.id) || sources.has(previous?.id ?? "");
    const isLater = message.at >= fact.since;
    return keys.some((key) => {
      const shared = key.filter((stems) => stems.some((term) => said.has(term)));
      if (shared.every((stems) => stems.some((term) => explained.has(term)))) return false;
      const saysAllOfIt = shared.length === key.length;
      const saysMuchOfIt = isLater && 2 * shared.length >= key.length;
      if (message.role === "assistant")
        return (
          isPrompted ||
          (saysMuchOfIt && (saysAllOfIt || !hasAny(message, FIRST_PERSON) || hasAny(message, SECOND_PERSON)))
        );
      // "My divorce" says it again, and "their divorce" does not. One word, before it was told, is chance.
      if (saysAllOfIt)
        return isLater || key.length > 1 || hasAny(message, FIRST_PERSON) || hasAny(message, OWN);
      return saysMuchOfIt && hasAny(message, OWN);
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
