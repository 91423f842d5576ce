import type { Db } from "../db/tables.ts";
import { type Sealable, sealText, unsealText } from "../messages/sealed-text.ts";

export async function readTitle(db: Db, room: Sealable): Promise<string> {
  const { sealedTitle } = await db
    .selectFrom("rooms")
    .select("sealedTitle")
    .where("conversationId", "=", room.id)
    .executeTakeFirstOrThrow();
  return unsealText(room, `${room.id}/title`, sealedTitle);
}

export async function saveTitle(trx: Db, room: Sealable, title: string): Promise<void> {
  const sealedTitle = sealText(room, `${room.id}/title`, title);
  await trx
    .insertInto("rooms")
    .values({ conversationId: room.id, sealedTitle })
    .onConflict((conflict) => conflict.column("conversationId").doUpdateSet({ sealedTitle }))
    .execute();
}
