import { isProblem } from "../config/problem.ts";
import type { LiveReply } from "../conversation/activity.ts";
import { type Live, readLatest } from "../conversation/live.ts";
import type { Timing } from "../conversation/news.ts";
import type { Services } from "../conversation/services.ts";
import { type Reader, type Viewer, watchWith } from "../conversation/watch.ts";
import { repliesForOnly } from "./answers.ts";
import { describeRoom } from "./describe.ts";
import { pageFor } from "./history.ts";
import { personaNow } from "./persona.ts";
import type { Seat } from "./seat.ts";
import type { RoomLiveEvent, RoomLiveView } from "./views.ts";

function readRoomLive(services: Services, seat: Seat, known?: LiveReply): Promise<Live<RoomLiveView>> {
  return readLatest(services, seat.seen, known, async (snapshot, latest) => {
    const page = await pageFor(snapshot, seat, latest.page);
    const persona = await personaNow(snapshot, seat.room);
    const room = await describeRoom(snapshot, { ...seat, room: { ...seat.room, persona } });
    const [last] = page.messages;
    const isHers = last?.role === "assistant" && !page.unanswered && !room.persona.isGone;
    const [mayRegenerate = null] = isHers ? await repliesForOnly(snapshot, seat, last) : [];
    const mayStop = page.unanswered !== null && (await repliesForOnly(snapshot, seat, "open")).length > 0;
    return { ...latest, page, room, mayStop, mayRegenerate };
  });
}

/** All that a room shows when it opens. */
export async function viewRoomLive(services: Services, seat: Seat): Promise<RoomLiveView> {
  return (await readRoomLive(services, seat)).view;
}

/** A room's state and then its changes, from any instance. It ends when the member is no longer one. */
export function watchRoom(
  services: Services,
  seat: Seat,
  viewer: Viewer,
  timing?: Timing,
): AsyncGenerator<RoomLiveEvent> {
  const read: Reader<RoomLiveView> = (locale, known) =>
    readRoomLive(services, { ...seat, person: { ...seat.person, locale } }, known).catch((error) => {
      if (isProblem(error) && error.code === "not_found") return null;
      throw error;
    });
  return watchWith(read, services, seat.room, viewer, timing);
}
