import { randomUUID } from "node:crypto";
import type { Person } from "../accounts/people.ts";
import type { Services } from "../conversation/services.ts";
import { takeSeq } from "../messages/log.ts";
import { noSuchPersona } from "../persona/refusal.ts";
import { findPersona, visibleTo } from "../persona/store.ts";
import { createRoomKey, openConversationKey } from "../vault/vault.ts";
import { addMember, lockUser } from "./members.ts";
import { distinctName } from "./names.ts";
import { lockSeat, requireHost, requireMayChat, type Seat, seatFor } from "./seat.ts";
import { saveTitle } from "./title.ts";

export type NewRoom = { persona: string; title: string; name: string };

/** With any persona that they could begin a chat with, their own private ones included. */
export async function createRoom(services: Services, person: Person, wanted: NewRoom): Promise<Seat> {
  const { db, vault, clock } = services;
  await requireMayChat(services, person);
  const persona = await findPersona(db, wanted.persona, person.id);
  if (!persona) throw noSuchPersona();

  return db.transaction().execute(async (trx) => {
    await lockUser(trx, person.id);
    // She may have been unpublished or deleted since, and must not be until this is stored.
    const isStillThere = await trx
      .selectFrom("personas")
      .select("id")
      .where("id", "=", persona.id)
      .where("state", "<>", "retired")
      .where(visibleTo(person.id))
      .forShare()
      .executeTakeFirst();
    if (!isStillThere) throw noSuchPersona();

    const [id, now] = [randomUUID(), clock.now()];
    const keyId = await createRoomKey(trx, vault, id);
    await trx
      .insertInto("conversations")
      .values({ id, ownerId: null, personaId: persona.id, keyId, createdAt: now })
      .execute();
    const room = { id, ownerId: null, persona, key: await openConversationKey(trx, vault, keyId) };
    await saveTitle(trx, room, wanted.title);
    const name = distinctName(wanted.name, [persona.name]);
    return seatFor(person, await addMember(trx, room, { userId: person.id, name }, now), room);
  });
}

export async function renameRoom({ db, activity }: Services, seat: Seat, title: string): Promise<void> {
  await db.transaction().execute(async (trx) => {
    requireHost(await lockSeat(trx, seat), seat);
    await saveTitle(trx, seat.room, title);
    // Other instances notice a change by the log's end.
    await takeSeq(trx, seat.room.id);
  });
  activity.announce(seat.room.id);
}
