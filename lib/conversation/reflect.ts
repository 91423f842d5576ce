import { embedOpenPages, pagesToEmbed } from "../memory/pages.ts";
import { type Conversation, loadConversation } from "../messages/conversations.ts";
import { messagesAfter } from "../messages/log.ts";
import { countOpenReplies } from "../messages/reply-queue.ts";
import { conversationsBehind, countFailure, moveCursor, readCursor } from "./reflection-cursors.ts";
import { type ReflectionStep, reflectionSteps } from "./reflection-steps.ts";
import type { Services } from "./services.ts";

// A long backlog goes back in the queue after this many, so that other conversations get their turn.
const MESSAGES_PER_RUN = 100;
const MAX_FAILURES = 3;

/** True when the step has more that it could do now. */
async function catchUp(
  services: Services,
  conversation: Conversation,
  step: ReflectionStep,
): Promise<boolean> {
  const { db, log, activity } = services;
  const key = { conversationId: conversation.id, step: step.name };
  const { seq, lastSeq } = await readCursor(db, key);
  const messages = await messagesAfter(db, conversation, seq, MESSAGES_PER_RUN);

  for (const message of messages) {
    if (activity.closing.aborted) return false;
    try {
      await step.run(conversation, message);
      await moveCursor(db, key, message.seq);
    } catch (error) {
      if (!(await step.isAvailable())) return false;
      const givesUp = (await countFailure(db, key)) >= MAX_FAILURES;
      log.warn(
        { error, ...key, seq: message.seq },
        givesUp ? "skipped a message" : "a reflection step failed",
      );
      if (givesUp) await moveCursor(db, key, message.seq, true);
      return givesUp;
    }
  }
  if (messages.length === MESSAGES_PER_RUN) return true;
  // The log may end in an event and not a message.
  await moveCursor(db, key, lastSeq);
  return false;
}

/** Step 6 of a turn, as a job: brings all that is derived from a conversation up to date with its log. */
export async function reflect(services: Services, conversationId: string): Promise<void> {
  const { db, vault, jobs } = services;
  const conversation = await loadConversation(db, vault, conversationId);
  if (!conversation) return;
  for (const step of reflectionSteps(services)) {
    if (await catchUp(services, conversation, step)) await jobs.enqueueReflection(db, conversationId);
  }
}

/** Queues whatever an outage, a crash, a new level or a new embedder has left undone. */
export async function catchUpEverywhere(services: Services): Promise<void> {
  const { db, jobs, embedder, activity } = services;
  const steps = reflectionSteps(services).map((step) => step.name);
  for (const id of await conversationsBehind(db, steps)) await jobs.enqueueReflection(db, id);
  jobs.wake();
  await embedOpenPages(db, embedder, activity.closing);
}

/** Read from the data and not from the queue, so it is 0 only when all is answered, embedded and reflected on. */
export async function countPendingWork(services: Services): Promise<number> {
  const { db, embedder } = services;
  // In this order, because a reply that ends puts its conversation behind.
  const replies = await countOpenReplies(db);
  const behind = await conversationsBehind(
    db,
    reflectionSteps(services).map((step) => step.name),
  );
  const pages = embedder.name === null ? [] : await pagesToEmbed(db, embedder.name);
  return replies + behind.length + pages.length;
}
