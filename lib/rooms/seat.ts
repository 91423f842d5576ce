import { z } from "zod";
import { requireNoBarrier } from "../accounts/barrier.ts";
import type { Person } from "../accounts/people.ts";
import { requireAgeCheck } from "../care/age/check.ts";
import { Problem } from "../config/problem.ts";
import type { Services } from "../conversation/services.ts";
import type { Db } from "../db/tables.ts";
import { type Conversation, loadConversation } from "../messages/conversations.ts";
import { lockConversation } from "../messages/log.ts";
import { type Member, readMembers } from "./members.ts";

/** Someone's place in a room. Whatever is shown to them is read through `seen`, which begins where they joined. */
export type Seat = { person: Person; member: Member; room: Conversation; seen: Conversation };

const noSuchRoom = (): Problem => new Problem("not_found", { detail: "There is no such room." });

export async function requireMayChat(services: Services, person: Person): Promise<void> {
  requireNoBarrier(person);
  await requireAgeCheck(services, person);
}

export function seatFor(person: Person, member: Member, room: Conversation): Seat {
  const seen = { ...room, startsAfter: member.joinedSeq };
  return { person, member, room, seen };
}

/** Null for a room that they are not in. It asks nothing else of them, so it is for leaving and exporting. */
export async function findSeat(
  { db, vault }: Services,
  person: Person,
  roomId: string,
): Promise<Seat | null> {
  if (!z.guid().safeParse(roomId).success) return null;
  const row = await db
    .selectFrom("roomMembers")
    .select(["id", "conversationId"])
    .where((eb) => eb.and({ userId: person.id, conversationId: roomId }))
    .executeTakeFirst();
  const room = row && (await loadConversation(db, vault, row.conversationId));
  const member = room && (await readMembers(db, room)).find(({ id }) => id === row.id);
  return member ? seatFor(person, member, room) : null;
}

export async function requireSeat(services: Services, person: Person, roomId: string): Promise<Seat> {
  const seat = await findSeat(services, person, roomId);
  if (!seat) throw noSuchRoom();
  return seat;
}

/** For someone who may chat. Someone else's room is simply not found. */
export async function takeSeat(services: Services, person: Person, roomId: string): Promise<Seat> {
  await requireMayChat(services, person);
  return requireSeat(services, person, roomId);
}

/** All the members, unless this one has gone since the seat was taken. */
export async function membersWith(db: Db, { room, member }: Seat): Promise<Member[]> {
  const members = await readMembers(db, room);
  if (!members.some(({ id }) => id === member.id)) throw noSuchRoom();
  return members;
}

/** The same, and nobody joins or leaves until the transaction ends. */
export async function lockSeat(trx: Db, seat: Seat): Promise<Member[]> {
  await lockConversation(trx, seat.room.id);
  return membersWith(trx, seat);
}

export function requireHost([host]: Member[], { member }: Seat): void {
  if (host?.id !== member.id) throw new Problem("host_required");
}
