import { getPerson, type Person } from "../accounts/people.ts";
import type { Services } from "../conversation/services.ts";
import { previewOf } from "../i18n/preview.ts";
import { latestMessages } from "../messages/log.ts";
import { describeRoom } from "./describe.ts";
import { roomIdsOf } from "./members.ts";
import { findSeat, requireMayChat, type Seat } from "./seat.ts";
import { readTitle } from "./title.ts";
import type { ListedRoom } from "./views.ts";

/** Even if they may no longer chat. */
export async function seatsOf(services: Services, person: Person): Promise<Seat[]> {
  const ids = await roomIdsOf(services.db, person.id);
  const seats = await Promise.all(ids.map((id) => findSeat(services, person, id)));
  return seats.filter((seat) => seat !== null);
}

/** The one with the latest message first. */
export async function listRooms(services: Services, person: Person): Promise<ListedRoom[]> {
  await requireMayChat(services, person);
  const listed = (await seatsOf(services, person)).map(async (seat) => {
    const [last] = await latestMessages(services.db, seat.seen, 1);
    return {
      ...(await describeRoom(services.db, seat)),
      last: last
        ? { role: last.role, speaker: last.speaker, text: previewOf(last.text), at: last.at.toISOString() }
        : null,
    };
  });
  return (await Promise.all(listed)).sort((a, b) => (b.last?.at ?? "").localeCompare(a.last?.at ?? ""));
}

/** What someone could leave. Like erasure, it asks nothing of them. */
export async function roomsHeldBy(
  services: Services,
  userId: string,
): Promise<{ id: string; title: string; memberId: string }[]> {
  const seats = await seatsOf(services, await getPerson(services.db, userId));
  return Promise.all(
    seats.map(async ({ room, member }) => ({
      id: room.id,
      title: await readTitle(services.db, room),
      memberId: member.id,
    })),
  );
}
