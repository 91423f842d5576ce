import { Problem } from "../config/problem.ts";
import type { Db, EventData } from "../db/tables.ts";
import { moveOf } from "../memory/procedural/moves.ts";
import type { Conversation } from "../messages/conversations.ts";
import { appendEvent } from "../messages/events.ts";
import { isImported, lockConversation, type Message, requireMessage } from "../messages/log.ts";
import { recalledFor } from "../messages/replies.ts";
import type { Services } from "./services.ts";

/** It names the move, so that it still counts once the reply is gone. */
export async function recordFeedback(
  trx: Db,
  conversation: Conversation,
  reply: Message,
  verdict: Pick<EventData["feedback"], "by" | "success">,
  now: Date,
): Promise<void> {
  const suggested = (await recalledFor(trx, conversation.id, [reply.id])).get(reply.id)?.move ?? null;
  await appendEvent(
    trx,
    conversation.id,
    "feedback",
    { ...verdict, replyId: reply.id, move: moveOf(reply, suggested) },
    now,
  );
}

export async function setThumb(
  { db, clock, activity }: Services,
  conversation: Conversation,
  id: string,
  thumb: "up" | "down" | null,
): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversation.id);
    const reply = await requireMessage(trx, conversation, id);
    if (reply.role !== "assistant" || isImported(reply))
      throw new Problem("invalid_input", { detail: "Only her own replies can have a thumb." });
    await recordFeedback(
      trx,
      conversation,
      reply,
      { by: "thumb", success: thumb && thumb === "up" },
      clock.now(),
    );
  });
  activity.announce(conversation.id);
}
