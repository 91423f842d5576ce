import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { isBarredSince, requireNoBarrier } from "../accounts/barrier.ts";
import { getPerson, type Person } from "../accounts/people.ts";
import { countReferral } from "../care/referrals.ts";
import { counting, lockFirstSitting, sittingReader } from "../care/usage/store.ts";
import { requireTimeLeft } from "../care/usage/usage.ts";
import { HOUR, MINUTE } from "../config/clock.ts";
import { countCharacters, MAX_MESSAGE_CHARACTERS, MAX_MESSAGES_PER_MINUTE } from "../config/limits.ts";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { type Reader, reader, readTogether, writeTogether } from "../db/together.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import type { Conversation } from "../messages/conversations.ts";
import {
  appending,
  latestMessages,
  lockConversation,
  type Message,
  messagesAnsweredBy,
  messagesById,
  requireMessage,
} from "../messages/log.ts";
import { replyTo } from "../messages/replies.ts";
import { claimedReply, owesReply, queueReply } from "../messages/reply-queue.ts";
import { messagesPerMinute } from "../progression/sanctions.ts";
import { rotationOf } from "../vault/rotation.ts";
import { admit, isAdmitted } from "./admit.ts";
import { confirmsCrisis, soundsLikeCrisis } from "./care.ts";
import { isCurrent, type Recent, readRecent, withMessage } from "./recent.ts";
import type { Services } from "./services.ts";
import { setRefused } from "./take-back.ts";

export type Incoming = { id?: string | null; text: string; replyTo?: string | null };

/** `claimed` when its reply is already leased to the caller, who must write it. */
export type Accepted = {
  message: Message;
  isNew: boolean;
  claimed?: { id: string; person: Person; recent: Recent };
};

export function checkedText(typed: string): string {
  const text = typed.trim().toWellFormed();
  if (countCharacters(text) > MAX_MESSAGE_CHARACTERS) throw new Problem("message_too_long");
  if (text === "") throw new Problem("invalid_input", { detail: "text: must not be empty" });
  return text;
}

function isTooFast({ messages, relationship }: Recent, crisis: boolean, now: Date): boolean {
  // A sanction must never stand between someone and help.
  const allowed = crisis ? MAX_MESSAGES_PER_MINUTE : messagesPerMinute(relationship.standing, now.getTime());
  const oldest = messages.filter(({ role }) => role === "user").at(-allowed);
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

/** What can change while the log does not, and so is read under its lock. */
function obstaclesReader(
  trx: Db,
  { id: conversationId }: Conversation,
  userId: string,
  id: string,
): Reader<{ isBarred: boolean; isIdTaken: boolean; isBusy: boolean } | undefined> {
  // A reply joins the log under its own id.
  const isIdTaken = sql<boolean>`
    exists (select from perto.messages where conversation_id = ${conversationId} and id = ${id})
    or exists (select from perto.replies where conversation_id = ${conversationId} and id = ${id})`;
  const query = trx.selectNoFrom([
    isBarredSince(userId).as("isBarred"),
    isIdTaken.as("isIdTaken"),
    owesReply(conversationId).as("isBusy"),
  ]);
  return reader(query, ([row]) => row);
}

type Checked = { id: string; text: string; quotedId: string | null; isAlarming: boolean; early: Recent };

async function store(
  services: Services,
  trx: Db,
  person: Person,
  conversation: Conversation,
  { id, text, quotedId, isAlarming, early }: Checked,
): Promise<Accepted> {
  const { settings, activity, clock } = services;
  const head = await lockConversation(trx, conversation.id);
  const { obstacles, sitting } = await readTogether(trx, {
    obstacles: obstaclesReader(trx, conversation, person.id, id),
    sitting: sittingReader(trx, person.id),
  });
  const now = clock.now();
  if (obstacles?.isBarred) requireNoBarrier(await getPerson(trx, person.id));
  if (obstacles?.isIdTaken) {
    const [stored] = await messagesById(trx, conversation, [id]);
    if (!stored?.replyId || stored.text !== text) throw new Problem("id_reused");
    return { message: await acceptAgain(trx, conversation, stored, now), isNew: false };
  }

  const { memory } = person.consents;
  const recent = isCurrent(early, head) ? early : await readRecent(services, conversation, memory, trx);
  // What they were answering is what they had seen, and a reply may have ended since.
  const crisis = isAlarming || [early, recent].some(({ messages }) => confirmsCrisis(text, messages.at(-1)));
  if (settings.rateLimits && isTooFast(recent, crisis, now)) throw new Problem("rate_limited");
  await requireTimeLeft(trx, person, crisis || (await followsCrisis(trx, person, conversation, now)), now);
  const counts = counting(trx, person, sitting ?? (await lockFirstSitting(trx, person.id)), { id, at: now });
  if (crisis) await countReferral(trx, now);

  const waits = obstacles?.isBusy || activity.live.has(conversation.id) || activity.closing.aborted;
  const replyId = waits ? await queueReply(trx, conversation.id, now) : randomUUID();
  const previous = recent.messages.findLast(({ role }) => role === "user");
  const { message, writes } = appending(trx, conversation, recent, {
    id,
    authorId: person.id,
    replyId,
    quotedId,
    text,
    crisis,
    language: detectLanguage(text, previous?.language ?? person.locale, !previous),
    memorable: memory,
    at: now,
    timeZone: person.timeZone,
  });
  if (!waits) writes.push(claimedReply(trx, conversation.id, replyId, now));
  await writeTogether(trx, [...writes, ...counts]);
  if (waits) return { message, isNew: true };
  return { message, isNew: true, claimed: { id: replyId, person, recent: withMessage(recent, message) } };
}

/** What a turn can do before it has the message's vector. */
async function readAhead(services: Services, person: Person, conversation: Conversation): Promise<Recent> {
  const recent = await readRecent(services, conversation, person.consents.memory);
  const { dimensions } = services.embedder;
  if (dimensions && person.consents.memory) rotationOf(conversation.key, dimensions);
  return recent;
}

/**
 * Stores a message with its reply, which is claimed at once when no other is owed. The same id again stores nothing,
 * and retries the reply if it failed.
 */
export async function accept(
  services: Services,
  person: Person,
  conversation: Conversation,
  incoming: Incoming,
): Promise<Accepted> {
  const text = checkedText(incoming.text);
  if (!isAdmitted(services, person, text)) await admit(services, person.id, text);
  // The conversation is read while the encoder works.
  const [isAlarming, early] = await Promise.all([
    soundsLikeCrisis(services, text),
    readAhead(services, person, conversation),
  ]);
  const id = incoming.id?.toLowerCase() ?? randomUUID();
  // Kept unchecked: it is only ever looked up within this conversation.
  const quotedId = incoming.replyTo?.toLowerCase() ?? null;
  const checked = { id, text, quotedId, isAlarming, early };
  return services.db.transaction().execute((trx) => store(services, trx, person, conversation, checked));
}
