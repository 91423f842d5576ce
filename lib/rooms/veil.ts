import { type RawBuilder, sql } from "kysely";
import { barrierOf } from "../accounts/barrier.ts";
import { getPerson, type Person } from "../accounts/people.ts";
import type { Services } from "../conversation/services.ts";
import { takeBack } from "../conversation/take-back.ts";
import type { Db } from "../db/tables.ts";
import type { Conversation } from "../messages/conversations.ts";
import { lockConversation } from "../messages/log.ts";
import { levelOfRoom } from "./level.ts";
import { type Member, readMembers } from "./members.ts";

/** `present` leaves out whoever is locked out or has withdrawn their consent to chat. */
export type Audience = { level: number; present: (Member & { person: Person })[] };

type Keeping = { level: number; pausedIds: string[]; forgetfulIds: string[] };

async function markVeiled(
  trx: Db,
  roomId: string,
  { level, pausedIds, forgetfulIds }: Keeping,
): Promise<void> {
  const lacksConsent: RawBuilder<boolean> = sql`(author_id = any(${pausedIds}::uuid[])
    or (memorable and author_id = any(${forgetfulIds}::uuid[]))) is true`;
  const answers = sql`select reply_id from perto.messages
    where conversation_id = ${roomId} and reply_id is not null and ${lacksConsent}`;
  const changed = await trx
    .updateTable("messages")
    .set({ veiled: sql`not veiled` })
    .where("conversationId", "=", roomId)
    .where("veiled", "<>", sql<boolean>`(level > ${level} or ${lacksConsent} or id in (${answers}))`)
    .returning(["id", "seq"])
    .execute();
  await takeBack(trx, roomId, changed);
}

/**
 * Withholds from her what is above the room's level, and what its author no longer consents to with her answer to it,
 * and gives back what no longer is. A withheld message leaves the history, the episodes, the thread and the ledger of
 * told pages alike. It comes before every turn and every reflection, so no change of trust or consent has to call it.
 */
export function drawVeil({ db, clock }: Services, room: Conversation): Promise<Audience> {
  return db.transaction().execute(async (trx) => {
    await lockConversation(trx, room.id);
    const members = await readMembers(trx, room);
    const everyone: Audience["present"] = [];
    for (const member of members) everyone.push({ ...member, person: await getPerson(trx, member.userId) });
    const idsOf = (test: (person: Person) => boolean): string[] =>
      everyone.flatMap(({ person }) => (test(person) ? person.id : []));

    const level = await levelOfRoom(trx, room, members, clock.now());
    const pausedIds = idsOf((person) => barrierOf(person) !== null);
    await markVeiled(trx, room.id, {
      level,
      pausedIds,
      forgetfulIds: idsOf(({ consents }) => !consents.memory),
    });
    return { level, present: everyone.filter(({ userId }) => !pausedIds.includes(userId)) };
  });
}
