import { anyOf } from "../db/any-of.ts";
import type { Db } from "../db/tables.ts";
import { type Reader, readAlone, reader } from "../db/together.ts";

/** A page that she has told, with the replies that told it, oldest first. */
export type ToldPage = { pageId: string; subject: string; at: Date; messageIds: string[] };

export type Disclosure = { messageId: string; personaId: string; pageId: string };

export async function replaceDisclosures(
  trx: Db,
  conversationId: string,
  messageIds: string[],
  told: Disclosure[],
): Promise<void> {
  await trx
    .deleteFrom("disclosures")
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", anyOf(messageIds))
    .execute();
  if (told.length > 0)
    await trx
      .insertInto("disclosures")
      .values(told.map((row) => ({ ...row, conversationId })))
      .execute();
}

/** In the order she first told them. */
export function toldReader(db: Db, conversationId: string): Reader<ToldPage[]> {
  const query = db
    .selectFrom("disclosures")
    .innerJoin("pages", (join) =>
      join
        .onRef("pages.personaId", "=", "disclosures.personaId")
        .onRef("pages.id", "=", "disclosures.pageId"),
    )
    .innerJoin("messages", (join) =>
      join
        .onRef("messages.conversationId", "=", "disclosures.conversationId")
        .onRef("messages.id", "=", "disclosures.messageId"),
    )
    .select(["pageId", "subject", "messageId", "at"])
    .where("disclosures.conversationId", "=", conversationId)
    .where("veiled", "=", false)
    .orderBy("seq");

  return reader(query, (rows) => {
    const told = new Map<string, ToldPage>();
    for (const { messageId, ...first } of rows) {
      const page = told.get(first.pageId) ?? { ...first, messageIds: [] };
      page.messageIds.push(messageId);
      told.set(page.pageId, page);
    }
    return [...told.values()];
  });
}

export const toldPages = (db: Db, conversationId: string): Promise<ToldPage[]> =>
  readAlone(toldReader(db, conversationId));
