import { randomUUID } from "node:crypto";
import { asksForSex } from "../care/conduct/calls.ts";
import { countReferral } from "../care/referrals.ts";
import { countMessage } from "../care/usage/store.ts";
import { requireTimeLeft } from "../care/usage/usage.ts";
import { later, MINUTE } from "../config/clock.ts";
import { MAX_MESSAGES_PER_MINUTE } from "../config/limits.ts";
import { Problem } from "../config/problem.ts";
import { acceptAgain, checkedText, followsCrisis, type Incoming } from "../conversation/accept.ts";
import { admit } from "../conversation/admit.ts";
import { startReplying } from "../conversation/replying.ts";
import { describeSent } from "../conversation/send.ts";
import type { Services } from "../conversation/services.ts";
import type { Db } from "../db/tables.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import { appendMessage, lastUserMessage, type Message, messagesById } from "../messages/log.ts";
import { isReplyId } from "../messages/replies.ts";
import { queueReply } from "../messages/reply-queue.ts";
import { addressesHer } from "./addressing.ts";
import { checkInRoom } from "./care.ts";
import { shownTo } from "./describe.ts";
import { levelOfMessage, levelOfRoom } from "./level.ts";
import { isGone } from "./persona.ts";
import { lockSeat, type Seat } from "./seat.ts";
import type { SentToRoom } from "./views.ts";

/** Over all their rooms. A sanction from a private chat does not follow them here. */
async function isTooFast(trx: Db, userId: string, now: Date): Promise<boolean> {
  const lately = await trx
    .selectFrom("messages")
    .select("id")
    .where("authorId", "=", userId)
    .where("level", "is not", null)
    .where("at", ">", later(now, -MINUTE))
    .limit(MAX_MESSAGES_PER_MINUTE)
    .execute();
  return lately.length === MAX_MESSAGES_PER_MINUTE;
}

async function accept(services: Services, seat: Seat, incoming: Incoming): Promise<Message> {
  const { room, seen, member } = seat;
  const text = checkedText(incoming.text);
  const id = incoming.id?.toLowerCase() ?? randomUUID();
  const person = await admit(services, member.userId, text);
  const crisis = await checkInRoom(services, seat, text);

  return services.db.transaction().execute(async (trx) => {
    const members = await lockSeat(trx, seat);
    const now = services.clock.now();
    const [stored] = await messagesById(trx, room, [id]);
    if (stored) {
      if (stored.speaker !== member.name || stored.text !== text) throw new Problem("id_reused");
      return stored.replyId && !isGone(room.persona) ? acceptAgain(trx, room, stored, now) : stored;
    }
    if (await isReplyId(trx, room.id, id)) throw new Problem("id_reused");
    if (services.settings.rateLimits && (await isTooFast(trx, person.id, now)))
      throw new Problem("rate_limited");
    const needsHelp = crisis || (await followsCrisis(trx, person, room, now, member.name));
    await requireTimeLeft(trx, person, needsHelp, now);
    await countMessage(trx, person, id, now);
    services.metrics.message("room");
    if (crisis) {
      await countReferral(trx, now);
      services.metrics.crisisReferral();
    }

    // Only what they can see, or she would read an earlier message out to a newcomer.
    const [quoted] = await messagesById(trx, seen, incoming.replyTo ? [incoming.replyTo.toLowerCase()] : []);
    const quotedId = quoted?.id ?? null;
    const names = members.map(({ name }) => name);
    const isForHer =
      !isGone(room.persona) && (quoted?.role === "assistant" || addressesHer(text, room.persona, names));
    const level = await levelOfRoom(trx, room, members, now);
    const previous = await lastUserMessage(trx, seen);
    await services.jobs.enqueue(trx, "reflect", room.id);
    return appendMessage(trx, room, {
      id,
      authorId: person.id,
      speaker: member.name,
      replyId: isForHer ? await queueReply(trx, room.id, now) : null,
      quotedId,
      text,
      crisis,
      // No turn will turn it down, and it would be in her next prompt.
      refused: !isForHer && !crisis && asksForSex(text),
      level: await levelOfMessage(trx, room, level, quotedId),
      language: detectLanguage(text, previous?.language ?? person.locale, !previous),
      memorable: person.consents.memory,
      at: now,
      timeZone: person.timeZone,
    });
  });
}

/** Stores a member's message, with a waiting reply if it addresses her. The same id again stores nothing. */
export async function sendToRoom(services: Services, seat: Seat, incoming: Incoming): Promise<SentToRoom> {
  const message = await accept(services, seat, incoming);
  services.activity.announce(seat.room.id);
  if (message.replyId) startReplying(services, seat.room);
  services.jobs.wake();
  const sent = await describeSent(services, seat.person, seat.seen, message);
  return {
    ...sent,
    message: shownTo(seat, [seat.member])(sent.message),
    addressesHer: message.replyId !== null,
  };
}
