import { wordNotice } from "../care/usage/notices.ts";
import type { MessageView } from "../conversation/views.ts";
import type { Db } from "../db/tables.ts";
import type { Member } from "./members.ts";
import { viewPersona } from "./persona.ts";
import { membersWith, type Seat } from "./seat.ts";
import { readTitle } from "./title.ts";
import type { RoomMessageView, RoomView } from "./views.ts";

export async function describeRoom(db: Db, seat: Seat): Promise<RoomView> {
  const { room, member, person } = seat;
  const members = await membersWith(db, seat);
  return {
    id: room.id,
    title: await readTitle(db, room),
    persona: viewPersona(room.persona, person.locale),
    members: members.map(({ id, name }, index) => ({
      id,
      name,
      isYou: id === member.id,
      isHost: index === 0,
    })),
    aiNotice: wordNotice("ai", person.locale, room.persona.name),
  };
}

/** What a check made of a message is for its author alone, and what is kept from her would give away a level. */
export function shownTo({ member }: Seat, members: Member[]): (message: MessageView) => RoomMessageView {
  return (message) => {
    const memberId = members.find(({ name }) => name === message.speaker)?.id ?? null;
    const own = memberId === member.id;
    const refused = own && message.refused;
    return { ...message, memberId, own, crisis: own && message.crisis, refused, withheld: refused };
  };
}
