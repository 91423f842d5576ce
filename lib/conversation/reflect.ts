import { setTimeout as sleep } from "node:timers/promises";
import { embedOpenPages, pagesToEmbed } from "../memory/pages.ts";
import { isRoom, loadConversation } from "../messages/conversations.ts";
import { drawVeil } from "../rooms/veil.ts";
import { reflectsWithModel } from "./reflect-with-model.ts";
import { type Background, openBackground } from "./reflection/background.ts";
import {
  conversationsAwaitingModel,
  countBacklog,
  type Duties,
  examine,
  markSettled,
  unsettledIds,
} from "./reflection/backlog.ts";
import { embedClaims } from "./reflection/embed-claims.ts";
import { Pass } from "./reflection/pass.ts";
import { readProgress } from "./reflection/progress.ts";
import { reflectionSteps, roomSteps, stepNames } from "./reflection/steps.ts";
import type { Services } from "./services.ts";

// PGlite's queries never leave the event loop, so without a rest no request is served until a backlog ends.
const BACKLOG_REST_MS = 10;
const SWEPT_AT_ONCE = 1000;

/** Step 6 of a turn, as a job: brings all that is derived from a conversation up to date with its log. */
export function reflect(
  services: Services,
  conversationId: string,
  background: Background = openBackground(services),
): Promise<void> {
  const { db, vault, jobs, embedder, activity } = services;
  return background.slots.run(async () => {
    if (activity.closing.aborted) return;
    const conversation = await loadConversation(db, vault, conversationId);
    if (!conversation) return;
    if (isRoom(conversation)) await drawVeil(services, conversation);
    const progress = await readProgress(db, conversation, embedder.name);
    if (!progress || progress.isPaused) return;

    const pass = new Pass(services, conversation, progress, background);
    let hasMore = await pass.run(isRoom(conversation) ? roomSteps(services) : reflectionSteps(services));
    if (activity.closing.aborted) return;
    if (progress.hasClaimsToEmbed || pass.found.claims) {
      hasMore = (await embedClaims(services, conversation, background)) || hasMore;
      if (!hasMore) await services.memory.facts.refresh(conversation);
    }

    // A long backlog goes back in the queue after each batch, so that other conversations get their turn.
    if (hasMore) await sleep(BACKLOG_REST_MS).then(() => jobs.enqueue(db, "reflect", conversationId));
    else if ((progress.awaitsModel || pass.found.forModel) && reflectsWithModel(services))
      await background.queueForModel(conversationId);
    jobs.wake();
  });
}

const dutiesOf = (services: Services): Duties => ({
  steps: stepNames(services),
  embedder: services.embedder.name,
});

function* inBatches(ids: string[]): Generator<string[]> {
  for (let start = 0; start < ids.length; start += SWEPT_AT_ONCE)
    yield ids.slice(start, start + SWEPT_AT_ONCE);
}

/** Queues whatever an outage, a crash, a new level or a new embedder has left undone. */
export async function catchUpEverywhere(services: Services): Promise<void> {
  const { db, jobs, embedder, activity } = services;
  const duties = dutiesOf(services);
  for (const ids of inBatches(await unsettledIds(db, duties))) {
    if (activity.closing.aborted) return;
    const { behind = [], settled = [] } = Object.groupBy(await examine(db, duties, ids), ({ isBehind }) =>
      isBehind ? "behind" : "settled",
    );
    await markSettled(db, duties, settled);
    await jobs.enqueueAll(
      "reflect",
      behind.flatMap(({ id, canWait }) => (canWait ? [] : id)),
    );
  }
  if (reflectsWithModel(services))
    for (const ids of inBatches(await conversationsAwaitingModel(db)))
      await jobs.enqueueAll("reflect-with-model", ids);
  jobs.wake();
  await embedOpenPages(db, embedder, activity.closing);
}

/** Read from the data and not from the queue, so it is 0 only when all is answered, embedded and reflected on. */
export async function countPendingWork(services: Services): Promise<number> {
  const { db, embedder } = services;
  const backlog = await countBacklog(db, dutiesOf(services), reflectsWithModel(services));
  // Second, because a reply can open a level.
  return backlog + (embedder.name === null ? 0 : (await pagesToEmbed(db, embedder.name)).length);
}
