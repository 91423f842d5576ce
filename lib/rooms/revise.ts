import { asksForSex } from "../care/conduct/calls.ts";
import { countReferral } from "../care/referrals.ts";
import { requireTimeLeft } from "../care/usage/usage.ts";
import { Problem } from "../config/problem.ts";
import { checkedText } from "../conversation/accept.ts";
import { admit } from "../conversation/admit.ts";
import { echoesOfMessage } from "../conversation/echoes.ts";
import type { Services } from "../conversation/services.ts";
import { takeBack, withhold } from "../conversation/take-back.ts";
import { undo } from "../conversation/undo.ts";
import { viewMessage } from "../conversation/view-messages.ts";
import type { Db } from "../db/tables.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import { answerAgain, markMessages, removeMessage, rewriteMessage } from "../messages/changes.ts";
import {
  latestMessages,
  type Message,
  messagesAnsweredBy,
  messagesById,
  requireMessage,
} from "../messages/log.ts";
import { countOpenReplies, stopReplies } from "../messages/reply-queue.ts";
import { repliesForOnly } from "./answers.ts";
import { checkInRoom } from "./care.ts";
import { shownTo } from "./describe.ts";
import { isGone } from "./persona.ts";
import { lockSeat, membersWith, type Seat } from "./seat.ts";
import { drawVeil } from "./veil.ts";
import type { RoomMessageView } from "./views.ts";

// A member changes their own messages, and her answers that are for them alone. The host has no more say than that.

async function requireOwn(db: Db, seat: Seat, id: string): Promise<Message> {
  await membersWith(db, seat);
  const message = await requireMessage(db, seat.seen, id);
  if (message.speaker !== seat.member.name) throw new Problem("not_yours");
  return message;
}

/** Her answer goes too, since nothing would tie it to them when they leave. */
export function deleteOwnMessage(services: Services, seat: Seat, id: string): Promise<void> {
  const { room } = seat;
  return undo(services, room, async (trx) => {
    const message = await requireOwn(trx, seat, id);
    await withhold(trx, room.id, await echoesOfMessage(trx, room, message));
    const gone = [message, ...(await messagesById(trx, room, message.replyId ? [message.replyId] : []))];
    await takeBack(trx, room.id, gone);
    for (const each of gone) await removeMessage(trx, room.id, each.id);
  });
}

/** The others have read her answer, so it stays, and an edit never asks for one. */
export async function editOwnMessage(
  services: Services,
  seat: Seat,
  id: string,
  typed: string,
): Promise<RoomMessageView> {
  const { room, seen, member } = seat;
  const text = checkedText(typed);
  const original = await requireOwn(services.db, seat, id);
  await admit(services, member.userId, text);
  const crisis = await checkInRoom(services, seat, text, original.seq);
  const view = async (db: Db): Promise<RoomMessageView> =>
    shownTo(seat, [member])(await viewMessage(db, seen, await requireMessage(db, seen, id)));
  if (original.text === text) return view(services.db);

  return undo(services, room, async (trx) => {
    const message = await requireOwn(trx, seat, id);
    await withhold(trx, room.id, await echoesOfMessage(trx, room, message, text));
    await rewriteMessage(trx, room, message.id, {
      text,
      crisis,
      language: detectLanguage(text, message.language),
    });
    await markMessages(trx, room.id, [message.id], { refused: !crisis && asksForSex(text) });
    if (crisis && !message.crisis) {
      await countReferral(trx, services.clock.now());
      services.metrics.crisisReferral();
    }
    await takeBack(trx, room.id, [message]);
    return view(trx);
  });
}

/** Only while nobody has written since. */
export async function regenerateAnswer(services: Services, seat: Seat, id: string): Promise<void> {
  const { room } = seat;
  const person = await admit(services, seat.member.userId);
  await drawVeil(services, room);
  await undo(services, room, async (trx) => {
    await membersWith(trx, seat);
    const reply = await requireMessage(trx, seat.seen, id);
    if ((await repliesForOnly(trx, seat, reply)).length === 0) throw new Problem("not_yours");
    const [last] = await latestMessages(trx, room, 1);
    if (last?.id !== reply.id || isGone(room.persona)) throw new Problem("not_latest_reply");

    const now = services.clock.now();
    const asked = await messagesAnsweredBy(trx, room, reply.id);
    // She would write nothing in its place.
    if (asked.every(({ withheld, refused }) => withheld && !refused)) throw new Problem("not_latest_reply");
    await requireTimeLeft(
      trx,
      person,
      asked.some(({ crisis }) => crisis),
      now,
    );
    await takeBack(trx, room.id, [reply]);
    await removeMessage(trx, room.id, reply.id);
    // The old text is only kept from being repeated, and is in no prompt.
    await answerAgain(trx, room, reply.id, now, reply.text);
  });
}

/** Nobody can cut off an answer that someone else is waiting for. */
export async function stopOwnAnswer({ db, activity }: Services, seat: Seat): Promise<void> {
  const roomId = seat.room.id;
  const ids = await db.transaction().execute(async (trx) => {
    await lockSeat(trx, seat);
    const own = await repliesForOnly(trx, seat, "open");
    if (own.length === 0 && (await countOpenReplies(trx, roomId)) > 0) throw new Problem("not_yours");
    await stopReplies(trx, roomId, own);
    return own;
  });
  const live = activity.live.get(roomId);
  if (live && ids.includes(live.id)) live.stop.abort();
  activity.announce(roomId);
}
