import { takeBack, withhold } from "../conversation/take-back.ts";
import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import { restartReply } from "../messages/changes.ts";
import { type Conversation, loadConversation } from "../messages/conversations.ts";
import { changeUserMessageCount, lockConversation, takeSeq } from "../messages/log.ts";
import { retireForOthers } from "../persona/retire.ts";
import { deleteJobs } from "../privacy/leftovers.ts";
import type { Vault } from "../vault/vault.ts";
import { type Member, readMembers } from "./members.ts";
import { tracesOfMember } from "./traces.ts";

/** The same comes first when she is unpublished or deleted, which then locks her rooms. */
async function lockPersonasOf(trx: Db, authorId: string): Promise<void> {
  await trx
    .selectFrom("personas")
    .select("id")
    .where("authorId", "=", authorId)
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
}

async function eraseTraces(trx: Db, room: Conversation, member: Member): Promise<void> {
  const { certain, doubtful } = await tracesOfMember(trx, room, member);
  const ids = anyOf(certain.map(({ id }) => id));
  await withhold(trx, room.id, doubtful);
  await takeBack(trx, room.id, certain);
  const removed = await trx
    .deleteFrom("messages")
    .where("conversationId", "=", room.id)
    .where("id", "=", ids)
    .returning("authorId")
    .execute();
  await changeUserMessageCount(trx, room.id, -removed.filter(({ authorId }) => authorId).length);
  await trx
    .updateTable("messages")
    .set({ quotedId: null })
    .where("conversationId", "=", room.id)
    .where("quotedId", "=", ids)
    .execute();
  await trx
    .updateTable("replies")
    .set({ recalled: null })
    .where("conversationId", "=", room.id)
    .where("id", "=", ids)
    .execute();
}

/** A private persona is in a room as her author's guest, and goes when they do. */
async function takePersonaAlong(trx: Db, { persona }: Conversation, { userId }: Member): Promise<void> {
  const isTheirs = await trx
    .selectFrom("personas")
    .select("id")
    .where((eb) => eb.and({ id: persona.id, authorId: userId }))
    .where("state", "<>", "published")
    .executeTakeFirst();
  if (isTheirs) await retireForOthers(trx, persona, userId);
}

/** Every row of a room goes with its key. */
async function deleteRoom(trx: Db, roomId: string): Promise<void> {
  await trx.deleteFrom("keys").where("kind", "=", "room").where("holderId", "=", roomId).execute();
  await deleteJobs(trx, [roomId]);
}

/**
 * Takes a member out, with all that came from them, or the whole room if they are the last. It needs
 * `lockPlace` first, and `finishErasure` after the commit.
 */
export async function unseat(trx: Db, room: Conversation, member: Member, now: Date): Promise<void> {
  const [host, ...others] = await readMembers(trx, room);
  if (others.length === 0) return deleteRoom(trx, room.id);

  await eraseTraces(trx, room, member);
  await trx.deleteFrom("roomMembers").where("id", "=", member.id).execute();
  if (host?.id === member.id) await revokeLinks(trx, room.id);
  await restartReply(trx, room, now);
  // Other instances notice by the log's end, even when the member never wrote.
  await takeSeq(trx, room.id);
  await takePersonaAlong(trx, room, member);
}

export async function revokeLinks(trx: Db, roomId: string): Promise<void> {
  await trx.deleteFrom("roomLinks").where("conversationId", "=", roomId).execute();
}

/** Takes the locks that `unseat` needs. Null when the member has gone already. */
export async function lockPlace(
  trx: Db,
  vault: Vault,
  memberId: string,
): Promise<{ room: Conversation; member: Member } | null> {
  const row = await trx
    .selectFrom("roomMembers")
    .select(["conversationId", "userId"])
    .where("id", "=", memberId)
    .executeTakeFirst();
  if (!row) return null;
  await lockPersonasOf(trx, row.userId);
  await lockConversation(trx, row.conversationId);
  const room = await loadConversation(trx, vault, row.conversationId);
  const member = room && (await readMembers(trx, room)).find(({ id }) => id === memberId);
  return member ? { room, member } : null;
}

/** For the erasure of an account, whose row must be locked. Gives the rooms' ids. */
export async function unseatEverywhere(trx: Db, vault: Vault, userId: string, now: Date): Promise<string[]> {
  const places = await trx
    .selectFrom("roomMembers")
    .select(["id", "conversationId"])
    .where("userId", "=", userId)
    .orderBy("conversationId")
    .execute();
  for (const { id } of places) {
    const place = await lockPlace(trx, vault, id);
    if (place) await unseat(trx, place.room, place.member, now);
  }
  return places.map(({ conversationId }) => conversationId);
}
