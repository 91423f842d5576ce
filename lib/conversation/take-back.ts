import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import { dropExtractions } from "../memory/semantic/extraction-store.ts";
import { keyTerms } from "../memory/semantic/same.ts";
import { deleteClaims, readClaims } from "../memory/semantic/store.ts";
import { deleteNotesAfter } from "../memory/thread/store.ts";
import { deleteSummariesOf } from "../memory/working/summaries.ts";
import { markMessages } from "../messages/changes.ts";
import type { Conversation } from "../messages/conversations.ts";
import { isImported, type Message } from "../messages/log.ts";
import { removedTerms } from "./echoes.ts";
import { changePast } from "./reflection/cursors.ts";

/** Where a message is. */
export type Place = Pick<Message, "id" | "seq">;

/**
 * Removes, at once, all that holds any of these messages' words, apart from claims. Reflection then reads
 * the log again from the first of them, since what comes later was understood in their light.
 */
export async function takeBack(trx: Db, conversationId: string, messages: Place[]): Promise<void> {
  const seqs = messages.map(({ seq }) => seq).sort((a, b) => a - b);
  if (seqs[0] === undefined) return;
  const ids = anyOf(messages.map(({ id }) => id));
  for (const table of ["messageVectors", "reactions"] as const)
    await trx
      .deleteFrom(table)
      .where("conversationId", "=", conversationId)
      .where("messageId", "=", ids)
      .execute();
  await deleteSummariesOf(trx, conversationId, seqs);
  const firstSaidHere = seqs.find((seq) => !isImported({ seq }));
  if (firstSaidHere) await deleteNotesAfter(trx, conversationId, firstSaidHere - 1);
  await changePast(trx, conversationId, seqs[0]);
}

export async function takeBackClaims(trx: Db, conversationId: string, messages: Message[]): Promise<void> {
  const ids = messages.map(({ id }) => id);
  await dropExtractions(trx, conversationId, ids);
  for (const table of ["claims", "retractions"] as const)
    await trx
      .deleteFrom(table)
      .where("conversationId", "=", conversationId)
      .where("messageId", "=", anyOf(ids))
      .execute();
}

/** They stay on screen, and leave prompts and recall for good. */
export async function withhold(trx: Db, conversationId: string, messages: Place[]): Promise<void> {
  await markMessages(
    trx,
    conversationId,
    messages.map(({ id }) => id),
    { forgotten: true },
  );
  await takeBack(trx, conversationId, messages);
}

/**
 * A forgotten message is never read again, so after an edit it keeps the facts that `text` still bears out.
 * Rewritten from scratch it is a new message, and is remembered.
 */
export async function reviseWithheld(
  trx: Db,
  conversation: Conversation,
  message: Message,
  text: string,
): Promise<void> {
  const kept = keyTerms({ text, language: message.language });
  if (keyTerms(message).size > 0 && keyTerms(message).isDisjointFrom(kept)) {
    await trx
      .updateTable("messages")
      .set({ forgotten: false })
      .where((eb) => eb.and({ conversationId: conversation.id, id: message.id }))
      .execute();
    return takeBackClaims(trx, conversation.id, [message]);
  }
  const removed = removedTerms(message, text);
  const lost = (await readClaims(trx, conversation, null)).filter(
    (claim) => claim.messageId === message.id && !keyTerms(claim).isDisjointFrom(removed),
  );
  await deleteClaims(
    trx,
    conversation.id,
    lost.map(({ id }) => id),
  );
}

/** What she or the model's server turned down would spoil every later prompt, even as a fact or a quote. */
export async function setRefused(
  trx: Db,
  conversation: Conversation,
  messages: Message[],
  refused: boolean,
): Promise<void> {
  await markMessages(
    trx,
    conversation.id,
    messages.map(({ id }) => id),
    { refused },
  );
  await takeBackClaims(trx, conversation.id, messages);
  await takeBack(trx, conversation.id, messages);
}
