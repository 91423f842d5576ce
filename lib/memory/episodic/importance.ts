import { anyOf } from "../../db/any-of.ts";
import type { Db } from "../../db/tables.ts";
import type { Fact } from "../semantic/fold.ts";

/** Counts a message's reasons to matter: it was a key message, a current fact came from it, that fact is pinned. */
export async function readImportance(
  db: Db,
  conversationId: string,
  messageIds: string[],
  facts: readonly Fact[],
): Promise<(id: string) => number> {
  const keys = await db
    .selectFrom("threadNotes")
    .select("messageId")
    .where("conversationId", "=", conversationId)
    .where("messageId", "=", anyOf(messageIds))
    .where("isKey", "=", true)
    .execute();
  const current = facts.filter(({ until }) => !until);
  const reasons = [
    new Set(keys.map(({ messageId }) => messageId)),
    new Set(current.flatMap((fact) => fact.messageIds)),
    new Set(current.flatMap((fact) => (fact.pinned ? fact.messageIds : []))),
  ];
  return (id) => reasons.filter((ids) => ids.has(id)).length;
}
