import type { Db } from "../db/tables.ts";
import type { Seat } from "./seat.ts";

/** Those of the replies that answer this member and nobody else, which are the ones that they may stop or replace. */
export async function repliesForOnly(
  db: Db,
  { room, member }: Seat,
  which: { id: string } | "open",
): Promise<string[]> {
  const replies = db
    .selectFrom("replies")
    .innerJoin("messages", (join) =>
      join
        .onRef("messages.conversationId", "=", "replies.conversationId")
        .onRef("replyId", "=", "replies.id"),
    )
    .select("replies.id")
    .where("replies.conversationId", "=", room.id)
    .groupBy("replies.id")
    .having((eb) => eb.fn<boolean>("bool_and", [eb("authorId", "=", member.userId)]));
  const rows = await (which === "open"
    ? replies.where("status", "in", ["waiting", "streaming"])
    : replies.where("replies.id", "=", which.id)
  ).execute();
  return rows.map(({ id }) => id);
}
