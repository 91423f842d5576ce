import type { Conversation } from "../messages/conversations.ts";
import { isOpen, type Reply, replyTo } from "../messages/replies.ts";
import { startReplying } from "./replying.ts";
import type { Services } from "./services.ts";

const POLL_MS = 300;

/** The reply to a message as it grows, on whichever instance writes it. The last one given has ended. */
export async function* followReply(
  services: Services,
  conversation: Conversation,
  messageId: string,
  signal?: AbortSignal,
): AsyncGenerator<Reply> {
  const { db, activity } = services;
  while (!signal?.aborted && !activity.abandoned.aborted) {
    // Listening begins before reading, so that nothing falls between the two.
    const changed = activity.nextChange(conversation.id, POLL_MS);
    const live = activity.live.get(conversation.id);
    if (live?.outage) throw live.outage;
    const reply: Reply = live?.answers.includes(messageId)
      ? { id: live.id, status: "streaming", text: live.text, failure: null }
      : await replyTo(db, conversation, messageId);
    // A process that is stopping leaves queued replies to others, and there may be no other.
    if (reply.status === "waiting" && activity.closing.aborted)
      startReplying(services, conversation, { isAwaited: true });
    yield reply;
    if (!isOpen(reply)) return;
    await changed;
  }
}
