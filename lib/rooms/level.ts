import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import type { Conversation } from "../messages/conversations.ts";
import { latestMessages } from "../messages/log.ts";
import { recalledFor } from "../messages/replies.ts";
import { levelInEffect, STRANGERS, type Standing } from "../progression/standing.ts";
import type { Member } from "./members.ts";

// This number is all that passes from private chats to a room, and no view has it.

/** How long the members go on talking about what she has told. */
const TALKED_ABOUT_FOR = 12;

/** The least trusted member's level with her in private: lowered while she is guarded, and 1 if they have never met. */
export async function levelOfRoom(db: Db, room: Conversation, members: Member[], now: Date): Promise<number> {
  const rows = await db
    .selectFrom("relationships")
    .innerJoin("conversations", "conversations.id", "relationships.conversationId")
    .select("standing")
    .where("personaId", "=", room.persona.id)
    .where("ownerId", "=", anyOf(members.map(({ userId }) => userId)))
    .execute();
  if (rows.length === 0 || rows.length < members.length) return 1;
  return Math.min(
    ...rows.map(({ standing }) => levelInEffect((standing as Standing | null) ?? STRANGERS, now.getTime())),
  );
}

async function isWriting(db: Db, room: Conversation): Promise<boolean> {
  const reply = await db
    .selectFrom("replies")
    .select("id")
    .where("conversationId", "=", room.id)
    .where("status", "=", "streaming")
    .executeTakeFirst();
  return reply !== undefined;
}

/**
 * What it takes to hear a member's next message. People repeat what they have just been told, so it is the level of
 * the highest page that she has lately had in her notes, or that the quoted reply had, among those open at `level`.
 */
export async function levelOfMessage(
  db: Db,
  room: Conversation,
  level: number,
  quotedId: string | null,
): Promise<number> {
  if (level === 1) return 1;
  // Her notes are stored only with the finished reply, which the members read as it comes.
  if (await isWriting(db, room)) return level;
  const recent = (await latestMessages(db, room, TALKED_ABOUT_FOR)).map(({ id }) => id);
  const recalled = await recalledFor(db, room.id, quotedId ? [...recent, quotedId] : recent);
  const pageIds = [...recalled.values()].flatMap((notes) => notes.pageIds);
  if (pageIds.length === 0) return 1;
  const { highest } = await db
    .selectFrom("pages")
    .select((eb) => eb.fn.max<number | null>("level").as("highest"))
    .where("personaId", "=", room.persona.id)
    .where("id", "in", pageIds)
    .where("level", "<=", level)
    .executeTakeFirstOrThrow();
  return highest ?? 1;
}
