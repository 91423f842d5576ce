import { setTimeout as sleep } from "node:timers/promises";
import { embedOpenPages, pagesToEmbed } from "../memory/pages.ts";
import { conversationsWithClaimsToEmbed } from "../memory/semantic/twins.ts";
import { isRoom, loadConversation } from "../messages/conversations.ts";
import { countOpenReplies } from "../messages/reply-queue.ts";
import { drawVeil } from "../rooms/veil.ts";
import { isPaused, pausedAmong } from "./paused.ts";
import { conversationsAwaitingModel, reflectsWithModel } from "./reflect-with-model.ts";
import { catchUp } from "./reflection/catch-up.ts";
import { conversationsBehind } from "./reflection/cursors.ts";
import { embedClaims } from "./reflection/embed-claims.ts";
import { reflectionSteps, roomSteps, stepNames } from "./reflection/steps.ts";
import type { Services } from "./services.ts";

// PGlite's queries never leave the event loop, so without a rest no request is served until a backlog ends.
const BACKLOG_REST_MS = 10;

/** Step 6 of a turn, as a job: brings all that is derived from a conversation up to date with its log. */
export async function reflect(services: Services, conversationId: string): Promise<void> {
  const { db, vault, jobs, activity } = services;
  const conversation = await loadConversation(db, vault, conversationId);
  if (!conversation || (await isPaused(db, conversationId))) return;
  if (isRoom(conversation)) await drawVeil(services, conversation);
  let hasMore = false;
  for (const step of isRoom(conversation) ? roomSteps(services) : reflectionSteps(services)) {
    if (activity.closing.aborted) return;
    if (!(await catchUp(services, conversation, step))) continue;
    hasMore = true;
    await sleep(BACKLOG_REST_MS);
  }
  hasMore = (await embedClaims(services, conversation)) || hasMore;

  // A long backlog goes back in the queue after each batch, so that other conversations get their turn.
  if (hasMore) await jobs.enqueue(db, "reflect", conversationId);
  else if (reflectsWithModel(services) && !isRoom(conversation))
    await jobs.enqueue(db, "reflect-with-model", conversationId);
  jobs.wake();
}

/** In the order in which one kind of work makes the next, so that none slips between two reads. */
async function findBacklog(services: Services): Promise<{ plain: Set<string>; forModel: string[] }> {
  const { db, embedder } = services;
  const behind = await conversationsBehind(db, stepNames(services));
  const forModel = reflectsWithModel(services) ? await conversationsAwaitingModel(db) : [];
  const toEmbed = embedder.name === null ? [] : await conversationsWithClaimsToEmbed(db, embedder.name);
  const paused = await pausedAmong(db, [...behind, ...toEmbed, ...forModel]);
  return {
    plain: new Set([...behind, ...toEmbed].filter((id) => !paused.has(id))),
    forModel: forModel.filter((id) => !paused.has(id)),
  };
}

/** Queues whatever an outage, a crash, a new level or a new embedder has left undone. */
export async function catchUpEverywhere(services: Services): Promise<void> {
  const { db, jobs, embedder, activity } = services;
  const { plain, forModel } = await findBacklog(services);
  for (const id of plain) await jobs.enqueue(db, "reflect", id);
  for (const id of forModel) await jobs.enqueue(db, "reflect-with-model", id);
  jobs.wake();
  await embedOpenPages(db, embedder, activity.closing);
}

/** Read from the data and not from the queue, so it is 0 only when all is answered, embedded and reflected on. */
export async function countPendingWork(services: Services): Promise<number> {
  const { db, embedder } = services;
  // First, because a reply that ends puts its conversation behind.
  const replies = await countOpenReplies(db);
  const { plain, forModel } = await findBacklog(services);
  const pages = embedder.name === null ? [] : await pagesToEmbed(db, embedder.name);
  return replies + plain.size + forModel.length + pages.length;
}
