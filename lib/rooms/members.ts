import { randomUUID } from "node:crypto";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { takeSeq } from "../messages/log.ts";
import { type Sealable, sealText, unsealText } from "../messages/sealed-text.ts";
import { MAX_ROOMS } from "./limits.ts";

/** No two in a room have one `name`, so a message's `speaker` says whose it is. */
export type Member = { id: string; userId: string; name: string; joinedSeq: number };

/** In the order in which they joined, so the first is the host. */
export async function readMembers(db: Db, room: Sealable): Promise<Member[]> {
  const rows = await db
    .selectFrom("roomMembers")
    .select(["id", "userId", "sealedName", "joinedSeq"])
    .where("conversationId", "=", room.id)
    .orderBy("joinedSeq")
    .execute();
  return rows.map(({ sealedName, ...row }) => ({ ...row, name: unsealText(room, row.id, sealedName) }));
}

export async function roomIdsOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom("roomMembers")
    .select("conversationId")
    .where("userId", "=", userId)
    .orderBy("conversationId")
    .execute();
  return rows.map(({ conversationId }) => conversationId);
}

/** It comes before any other lock, as it does for an erasure, and keeps two tabs from passing the limit together. */
export async function lockUser(trx: Db, userId: string): Promise<void> {
  const user = trx.selectFrom("users").select("id").where("id", "=", userId).forNoKeyUpdate();
  if (!(await user.executeTakeFirst())) throw new Problem("sign_in_required");
}

/** The user must be locked. */
export async function addMember(
  trx: Db,
  room: Sealable,
  { userId, name }: Pick<Member, "userId" | "name">,
  now: Date,
): Promise<Member> {
  if ((await roomIdsOf(trx, userId)).length >= MAX_ROOMS) throw new Problem("too_many_rooms");
  const row = { id: randomUUID(), userId, joinedSeq: await takeSeq(trx, room.id) };
  await trx
    .insertInto("roomMembers")
    .values({ ...row, conversationId: room.id, sealedName: sealText(room, row.id, name), joinedAt: now })
    .execute();
  return { ...row, name };
}
