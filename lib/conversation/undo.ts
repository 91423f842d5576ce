import type { Db } from "../db/tables.ts";
import { restartReply } from "../messages/changes.ts";
import type { Conversation } from "../messages/conversations.ts";
import { lockConversation } from "../messages/log.ts";
import { startReplying } from "./replying.ts";
import type { Services } from "./services.ts";

/**
 * Runs a change to the past as one transaction, and restarts the reply that was under way, if any.
 * `first` takes the locks that come before the conversation's.
 */
export async function undo<T>(
  services: Services,
  conversation: Conversation,
  change: (trx: Db) => Promise<T>,
  first?: (trx: Db) => Promise<void>,
): Promise<T> {
  const { db, jobs, clock, activity } = services;
  const { result, droppedId } = await db.transaction().execute(async (trx) => {
    await first?.(trx);
    await lockConversation(trx, conversation.id);
    const result = await change(trx);
    await jobs.enqueue(trx, "reflect", conversation.id);
    return { result, droppedId: await restartReply(trx, conversation, clock.now()) };
  });

  // On another instance, the writer learns of it at its next heartbeat.
  const live = activity.live.get(conversation.id);
  if (live && live.id === droppedId) {
    live.answers = [];
    live.stop.abort();
  }
  activity.announce(conversation.id);
  startReplying(services, conversation);
  jobs.wake();
  return result;
}
