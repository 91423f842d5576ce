import { hash, randomBytes, randomUUID } from "node:crypto";
import type { Person } from "../accounts/people.ts";
import { later } from "../config/clock.ts";
import { Problem } from "../config/problem.ts";
import type { Services } from "../conversation/services.ts";
import { undo } from "../conversation/undo.ts";
import type { Db } from "../db/tables.ts";
import { CATALOGS } from "../i18n/catalog.ts";
import { type Conversation, loadConversation } from "../messages/conversations.ts";
import { LINK_LASTS, MAX_MEMBERS, MAX_OPEN_LINKS } from "./limits.ts";
import { addMember, lockUser, readMembers } from "./members.ts";
import { distinctName } from "./names.ts";
import { viewPersona } from "./persona.ts";
import { findSeat, lockSeat, membersWith, requireHost, requireMayChat, type Seat, seatFor } from "./seat.ts";
import { readTitle } from "./title.ts";
import type { InvitationView, LinkView, NewLinkView } from "./views.ts";

// A link lets in anyone who has an account and may chat. It makes no account, so it cannot get round PERTO_SIGNUP.

const hashOf = (token: string): string => hash("sha256", token);

async function openLinks(db: Db, roomId: string, now: Date): Promise<LinkView[]> {
  const rows = await db
    .selectFrom("roomLinks")
    .select(["id", "expiresAt"])
    .where("conversationId", "=", roomId)
    .where("expiresAt", ">", now)
    .orderBy("expiresAt", "desc")
    .execute();
  return rows.map(({ id, expiresAt }) => ({ id, expiresAt: expiresAt.toISOString() }));
}

/** Newest first. */
export async function listLinks({ db, clock }: Services, seat: Seat): Promise<LinkView[]> {
  requireHost(await membersWith(db, seat), seat);
  return openLinks(db, seat.room.id, clock.now());
}

/** Only the token's hash is stored. */
export function createLink({ db, clock, settings }: Services, seat: Seat): Promise<NewLinkView> {
  const conversationId = seat.room.id;
  return db.transaction().execute(async (trx) => {
    requireHost(await lockSeat(trx, seat), seat);
    const now = clock.now();
    if ((await openLinks(trx, conversationId, now)).length >= MAX_OPEN_LINKS)
      throw new Problem("too_many_links");
    await trx
      .deleteFrom("roomLinks")
      .where("conversationId", "=", conversationId)
      .where("expiresAt", "<=", now)
      .execute();
    const [id, token, expiresAt] = [
      randomUUID(),
      randomBytes(24).toString("base64url"),
      later(now, LINK_LASTS),
    ];
    await trx
      .insertInto("roomLinks")
      .values({ id, conversationId, tokenHash: hashOf(token), expiresAt })
      .execute();
    return { id, expiresAt: expiresAt.toISOString(), url: `${settings.url}/rooms/join/${token}` };
  });
}

export function revokeLink({ db }: Services, seat: Seat, id: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    requireHost(await lockSeat(trx, seat), seat);
    const link = trx.deleteFrom("roomLinks").where((eb) => eb.and({ conversationId: seat.room.id, id }));
    if (!(await link.returning("id").executeTakeFirst()))
      throw new Problem("not_found", { detail: "There is no such link." });
  });
}

function findLink(db: Db, token: string, now: Date): Promise<{ conversationId: string } | undefined> {
  return db
    .selectFrom("roomLinks")
    .select("conversationId")
    .where("tokenHash", "=", hashOf(token))
    .where("expiresAt", ">", now)
    .executeTakeFirst();
}

/** All that a visitor learns of a link, so that a dead one costs them no sign-up. */
export async function isLinkOpen(db: Db, token: string, now: Date): Promise<boolean> {
  return (await findLink(db, token, now)) !== undefined;
}

async function roomIdBehind(db: Db, token: string, now: Date): Promise<string> {
  const link = await findLink(db, token, now);
  if (!link) throw new Problem("link_invalid");
  return link.conversationId;
}

async function roomBehind(services: Services, person: Person, token: string): Promise<Conversation> {
  const { db, vault, clock } = services;
  await requireMayChat(services, person);
  const room = await loadConversation(db, vault, await roomIdBehind(db, token, clock.now()));
  if (!room) throw new Problem("link_invalid");
  return room;
}

/** What someone is told before they join. */
export async function viewInvitation(
  services: Services,
  person: Person,
  token: string,
): Promise<InvitationView> {
  const room = await roomBehind(services, person, token);
  const members = await readMembers(services.db, room);
  const [host] = members;
  if (!host) throw new Problem("link_invalid");
  return {
    title: await readTitle(services.db, room),
    persona: viewPersona(room.persona, person.locale),
    host: host.name,
    members: members.length,
    isFull: members.length >= MAX_MEMBERS,
    roomId: members.some(({ userId }) => userId === person.id) ? room.id : null,
    notice: Object.values(CATALOGS[person.locale].roomNotice).map((sentence) =>
      sentence.replace("{name}", () => room.persona.name),
    ),
  };
}

/** A reply under way was for those who were there, so it begins again. Joining twice changes nothing. */
export async function joinRoom(
  services: Services,
  person: Person,
  token: string,
  name: string,
): Promise<Seat> {
  const room = await roomBehind(services, person, token);
  const seat = await findSeat(services, person, room.id);
  if (seat) return seat;

  const join = async (trx: Db): Promise<Seat> => {
    const now = services.clock.now();
    await roomIdBehind(trx, token, now);
    const members = await readMembers(trx, room);
    const raced = members.find(({ userId }) => userId === person.id);
    if (raced) return seatFor(person, raced, room);
    if (members.length >= MAX_MEMBERS) throw new Problem("room_full");
    const taken = [
      room.persona.name,
      room.persona.nickname ?? [],
      members.map((member) => member.name),
    ].flat();
    const joining = { userId: person.id, name: distinctName(name, taken) };
    return seatFor(person, await addMember(trx, room, joining, now), room);
  };
  return undo(services, room, join, (trx) => lockUser(trx, person.id));
}
