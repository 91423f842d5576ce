import { inSnapshot, messageInContext, type Paging, readPage } from "../conversation/history.ts";
import type { Services } from "../conversation/services.ts";
import type { MessagePage } from "../conversation/views.ts";
import type { Db } from "../db/tables.ts";
import { replyTo } from "../messages/replies.ts";
import { shownTo } from "./describe.ts";
import { membersWith, type Seat } from "./seat.ts";
import type { RoomMessageInContext, RoomMessageView, RoomPage } from "./views.ts";

/** A failure is shown to the member who asked, who alone can try again, however much the others have said since. */
async function ownFailure(
  db: Db,
  { room }: Seat,
  messages: RoomMessageView[],
): Promise<RoomPage["unanswered"]> {
  const last = messages.find(({ own }) => own);
  if (!last) return null;
  const asked = await db
    .selectFrom("messages")
    .select("replyId")
    .where((eb) => eb.and({ conversationId: room.id, id: last.id }))
    .executeTakeFirst();
  if (!asked?.replyId) return null;
  const { text, failure } = await replyTo(db, room, last.id);
  return failure && { messageId: last.id, text, failure };
}

/** A page of `seat.seen`, as that member may have it. */
export async function pageFor(snapshot: Db, seat: Seat, page: MessagePage): Promise<RoomPage> {
  const messages = page.messages.map(shownTo(seat, await membersWith(snapshot, seat)));
  const isUnderWay = page.unanswered?.failure === null;
  if (isUnderWay || page.newerCursor) return { ...page, messages };
  return { ...page, messages, unanswered: await ownFailure(snapshot, seat, messages) };
}

export function pageOfRoom({ db }: Services, seat: Seat, paging: Paging): Promise<RoomPage> {
  return inSnapshot(db, async (snapshot) =>
    pageFor(snapshot, seat, await readPage(snapshot, seat.seen, paging)),
  );
}

export function roomMessageInContext(
  { db }: Services,
  seat: Seat,
  id: string,
): Promise<RoomMessageInContext> {
  return inSnapshot(db, async (snapshot) => {
    const show = shownTo(seat, await membersWith(snapshot, seat));
    const { before, message, after } = await messageInContext(snapshot, seat.seen, id);
    return { before: before.map(show), message: show(message), after: after.map(show) };
  });
}
