import { randomUUID } from "node:crypto";
import type { Person } from "../accounts/people.ts";
import { countReferral } from "../care/referrals.ts";
import { countMessage } from "../care/usage/store.ts";
import { requireTimeLeft } from "../care/usage/usage.ts";
import { HOUR, MINUTE } from "../config/clock.ts";
import { countCharacters, MAX_MESSAGE_CHARACTERS, MAX_MESSAGES_PER_MINUTE } from "../config/limits.ts";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import type { Conversation } from "../messages/conversations.ts";
import {
  appendMessage,
  lastUserMessage,
  latestMessages,
  lockConversation,
  type Message,
  messagesAnsweredBy,
  messagesById,
  requireMessage,
} from "../messages/log.ts";
import { isReplyId, replyTo } from "../messages/replies.ts";
import { queueReply } from "../messages/reply-queue.ts";
import { messagesPerMinute } from "../progression/sanctions.ts";
import { getStanding } from "../progression/store.ts";
import { admit } from "./admit.ts";
import { checkForCrisis } from "./care.ts";
import type { Services } from "./services.ts";
import { setRefused } from "./take-back.ts";

export type Incoming = { id?: string | null; text: string; replyTo?: string | null };

export function checkedText(typed: string): string {
  const text = typed.trim().toWellFormed();
  if (countCharacters(text) > MAX_MESSAGE_CHARACTERS) throw new Problem("message_too_long");
  if (text === "") throw new Problem("invalid_input", { detail: "text: must not be empty" });
  return text;
}

async function isTooFast(trx: Db, conversation: Conversation, crisis: boolean, now: Date): Promise<boolean> {
  // A sanction must never stand between someone and help.
  const allowed = crisis
    ? MAX_MESSAGES_PER_MINUTE
    : messagesPerMinute(await getStanding(trx, conversation.id), now.getTime());
  const oldest = await lastUserMessage(trx, conversation, allowed - 1);
  return oldest !== undefined && Math.abs(now.getTime() - oldest.at.getTime()) < MINUTE;
}

const AFTER_CRISIS = { messages: 40, time: 3 * HOUR };

/** She has asked what happened, and the daily cap must not turn the answer away. `speaker` is their name in a room. */
export async function followsCrisis(
  trx: Db,
  person: Person,
  conversation: Conversation,
  now: Date,
  speaker: string | null = null,
): Promise<boolean> {
  if (person.dailyCapMinutes === null) return false;
  const recent = await latestMessages(trx, conversation, AFTER_CRISIS.messages);
  return recent.some(
    (said) =>
      said.crisis && said.speaker === speaker && now.getTime() - said.at.getTime() < AFTER_CRISIS.time,
  );
}

/** For a message that is sent a second time. The conversation must be locked. */
export async function acceptAgain(
  trx: Db,
  conversation: Conversation,
  { id }: Message,
  now: Date,
): Promise<Message> {
  const reply = await replyTo(trx, conversation, id);
  if (reply.failure === "model_rejected")
    await setRefused(trx, conversation, await messagesAnsweredBy(trx, conversation, reply.id), false);
  if (reply.status === "failed") await queueReply(trx, conversation.id, now, { retriedId: reply.id });
  return requireMessage(trx, conversation, id);
}

/** Stores a message with a waiting reply. The same id again stores nothing, and retries the reply if it failed. */
export async function accept(
  services: Services,
  person: Person,
  conversation: Conversation,
  incoming: Incoming,
): Promise<Message> {
  const text = checkedText(incoming.text);
  const id = incoming.id?.toLowerCase() ?? randomUUID();
  await admit(services, person.id, text);
  const crisis = await checkForCrisis(services, conversation, text);

  return services.db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversation.id);
    const now = services.clock.now();
    const [stored] = await messagesById(trx, conversation, [id]);
    if (stored) {
      if (!stored.replyId || stored.text !== text) throw new Problem("id_reused");
      return acceptAgain(trx, conversation, stored, now);
    }
    // A reply joins the log under its own id.
    if (await isReplyId(trx, conversation.id, id)) throw new Problem("id_reused");
    if (services.settings.rateLimits && (await isTooFast(trx, conversation, crisis, now)))
      throw new Problem("rate_limited");
    await requireTimeLeft(trx, person, crisis || (await followsCrisis(trx, person, conversation, now)), now);
    await countMessage(trx, person, id, now);

    if (crisis) await countReferral(trx, now);
    const previous = await lastUserMessage(trx, conversation);
    return appendMessage(trx, conversation, {
      id,
      authorId: person.id,
      replyId: await queueReply(trx, conversation.id, now),
      // Kept unchecked: it is only ever looked up within this conversation.
      quotedId: incoming.replyTo?.toLowerCase() ?? null,
      text,
      crisis,
      language: detectLanguage(text, previous?.language ?? person.locale, !previous),
      memorable: person.consents.memory,
      at: now,
      timeZone: person.timeZone,
    });
  });
}
