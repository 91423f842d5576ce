import { asksForSex } from "../care/conduct/calls.ts";
import { countReferral } from "../care/referrals.ts";
import { requireTimeLeft } from "../care/usage/usage.ts";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import { dropExtractions } from "../memory/semantic/extraction-store.ts";
import { answerAgain, markMessages, removeMessage, rewriteMessage } from "../messages/changes.ts";
import { type Conversation, ownerOf } from "../messages/conversations.ts";
import { appendEvent } from "../messages/events.ts";
import {
  isImported,
  lastUserMessage,
  latestMessages,
  type Message,
  messagesAfter,
  messagesAnsweredBy,
  messagesById,
  requireMessage,
} from "../messages/log.ts";
import { isOpen, replyTo } from "../messages/replies.ts";
import { dropWeighed } from "../progression/store.ts";
import { checkedText } from "./accept.ts";
import { admit } from "./admit.ts";
import { checkForCrisis } from "./care.ts";
import { echoesOfMessage } from "./echoes.ts";
import { recordFeedback } from "./feedback.ts";
import { perceiveMessage } from "./perceive.ts";
import type { Services } from "./services.ts";
import { reviseWithheld, takeBack, takeBackClaims, withhold } from "./take-back.ts";
import { reweighTrust } from "./trust.ts";
import { undo } from "./undo.ts";
import { viewMessage } from "./view-messages.ts";
import type { MessageView } from "./views.ts";

// Editing, deleting and regenerating. Later messages stay, and so do feedback and the levels and sanctions reached.

async function remove(
  services: Services,
  trx: Db,
  conversation: Conversation,
  message: Message,
): Promise<void> {
  const [next] = await messagesAfter(trx, conversation, message.seq, 1);
  if (message.role === "user")
    await withhold(trx, conversation.id, await echoesOfMessage(trx, conversation, message));
  // The model may have read a short answer in the light of her question.
  else if (next && !next.withheld && message.text.includes("?"))
    await dropExtractions(trx, conversation.id, [next.id]);
  await takeBack(trx, conversation.id, [message]);
  await removeMessage(trx, conversation.id, message.id);
  await reweighTrust(services, trx, conversation, message.seq);
}

export function deleteMessage(services: Services, conversation: Conversation, id: string): Promise<void> {
  return undo(services, conversation, async (trx) => {
    const message = await requireMessage(trx, conversation, id);
    await remove(services, trx, conversation, message);
    // Or a longer export of the same chat would bring it back.
    if (isImported(message))
      await appendEvent(
        trx,
        conversation.id,
        "imported_deleted",
        { messageId: message.id },
        services.clock.now(),
      );
  });
}

/** In the last turn, her answer goes too and she answers afresh. */
export async function editMessage(
  services: Services,
  conversation: Conversation,
  id: string,
  typed: string,
): Promise<{ message: MessageView; answersAgain: boolean }> {
  const text = checkedText(typed);
  const original = await requireMessage(services.db, conversation, id);
  const language = detectLanguage(text, original.language);
  const person = await admit(services, ownerOf(conversation), text);
  const crisis = !isImported(original) && (await checkForCrisis(services, conversation, text, original.seq));
  const perception = person.consents.progression
    ? await perceiveMessage(services, { text, language })
    : undefined;
  return undo(services, conversation, async (trx) => {
    const message = await requireMessage(trx, conversation, id);
    if (message.role !== "user")
      throw new Problem("invalid_input", { detail: "Only your own messages can be edited." });
    if (message.text === text)
      return { message: await viewMessage(trx, conversation, message), answersAgain: false };

    const { replyId } = message;
    const answersAgain = replyId !== null && (await lastUserMessage(trx, conversation))?.replyId === replyId;
    if (answersAgain) await requireTimeLeft(trx, person, crisis, services.clock.now());
    if (answersAgain && !isOpen(await replyTo(trx, conversation, message.id))) {
      for (const answer of await messagesById(trx, conversation, [replyId]))
        await remove(services, trx, conversation, answer);
      await markMessages(trx, conversation.id, [message.id], { refused: false });
      await answerAgain(trx, conversation, replyId, services.clock.now());
    }
    await withhold(trx, conversation.id, await echoesOfMessage(trx, conversation, message, text));
    await rewriteMessage(trx, conversation, message.id, { text, language, crisis });
    if (crisis && !message.crisis) {
      await countReferral(trx, services.clock.now());
      services.metrics.crisisReferral();
    }
    if (!crisis && asksForSex(text))
      await markMessages(trx, conversation.id, [message.id], { refused: true });
    if (message.withheld) await reviseWithheld(trx, conversation, message, text);
    else await takeBackClaims(trx, conversation.id, [message]);
    await takeBack(trx, conversation.id, [message]);
    if (!perception) await dropWeighed(trx, conversation.id, message.id);
    await reweighTrust(services, trx, conversation, message.seq, perception);
    const edited = await requireMessage(trx, conversation, id);
    return { message: await viewMessage(trx, conversation, edited), answersAgain };
  });
}

/**
 * Takes her latest reply, or a last message whose reply was stopped before it began, or deleted. Gives the message
 * that the new reply answers. Asking again counts against the old reply's move.
 */
export async function regenerateReply(
  services: Services,
  conversation: Conversation,
  id: string,
): Promise<Message> {
  const person = await admit(services, ownerOf(conversation));
  return undo(services, conversation, async (trx) => {
    const reply = await requireMessage(trx, conversation, id);
    const [last] = await latestMessages(trx, conversation, 1);
    if (last?.id === reply.id && last.replyId && !last.withheld) {
      await requireTimeLeft(trx, person, last.crisis, services.clock.now());
      if (!isOpen(await replyTo(trx, conversation, last.id)))
        await answerAgain(trx, conversation, last.replyId, services.clock.now());
      return last;
    }
    const asked = (await messagesAnsweredBy(trx, conversation, reply.id)).at(-1);
    if (!asked || last?.id !== reply.id) throw new Problem("not_latest_reply");

    const now = services.clock.now();
    await requireTimeLeft(trx, person, asked.crisis, now);
    await recordFeedback(trx, conversation, reply, { by: "regeneration", success: false }, now);
    await remove(services, trx, conversation, reply);
    await answerAgain(trx, conversation, reply.id, now, reply.text);
    return asked;
  });
}
