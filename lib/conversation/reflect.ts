import { embedOpenPages, pagesToEmbed } from "../memory/pages.ts";
import { loadConversation } from "../messages/conversations.ts";
import { countOpenReplies } from "../messages/reply-queue.ts";
import { catchUp } from "./reflection/catch-up.ts";
import { conversationsBehind } from "./reflection/cursors.ts";
import { reflectionSteps, stepNames } from "./reflection/steps.ts";
import type { Services } from "./services.ts";

/** Step 6 of a turn, as a job: brings all that is derived from a conversation up to date with its log. */
export async function reflect(services: Services, conversationId: string): Promise<void> {
  const { db, vault, jobs, activity } = services;
  const conversation = await loadConversation(db, vault, conversationId);
  if (!conversation) return;
  let hasMore = false;
  for (const step of reflectionSteps(services)) {
    if (activity.closing.aborted) return;
    hasMore = (await catchUp(services, conversation, step)) || hasMore;
  }
  // A long backlog goes back in the queue after each batch, so that other conversations get their turn.
  if (hasMore) await jobs.enqueue(db, "reflect", conversationId);
  if (hasMore) jobs.wake();
}

/** Queues whatever an outage, a crash, a new level or a new embedder has left undone. */
export async function catchUpEverywhere(services: Services): Promise<void> {
  const { db, jobs, embedder, activity } = services;
  for (const id of await conversationsBehind(db, stepNames(services))) await jobs.enqueue(db, "reflect", id);
  jobs.wake();
  await embedOpenPages(db, embedder, activity.closing);
}

/** Read from the data and not from the queue, so it is 0 only when all is answered, embedded and reflected on. */
export async function countPendingWork(services: Services): Promise<number> {
  const { db, embedder } = services;
  // In this order, because a reply that ends puts its conversation behind.
  const replies = await countOpenReplies(db);
  const behind = await conversationsBehind(db, stepNames(services));
  const pages = embedder.name === null ? [] : await pagesToEmbed(db, embedder.name);
  return replies + behind.length + pages.length;
}
