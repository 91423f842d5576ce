import { SECOND } from "../config/clock.ts";
import { isProblem, Problem, type ProblemCode } from "../config/problem.ts";
import { isDatabaseOutage } from "../db/outage.ts";
import { loadConversation } from "../messages/conversations.ts";
import { askJson, isDown } from "../models/ask-json.ts";
import { type Background, openBackground } from "./reflection/background.ts";
import { extractionTask } from "./reflection/extract.ts";
import type { Ask } from "./reflection/model-task.ts";
import { readModelWork } from "./reflection/model-work.ts";
import { summaryTask } from "./reflection/summarise.ts";
import type { Services } from "./services.ts";

// These say nothing of the text that was sent, so they are waited out.
const OUTAGES: ProblemCode[] = [
  "model_unreachable",
  "model_rate_limited",
  "model_key_refused",
  "model_no_credit",
  "model_not_found",
  "model_loading",
  "model_missing",
];
// These may be the text's fault or the model's, so it is asked something harmless to tell.
const SILENCES: ProblemCode[] = ["model_timeout", "model_failed"];
const REST_AFTER_OUTAGE = 30 * SECOND;

const isOutage = (error: unknown): boolean => isProblem(error) && OUTAGES.includes(error.code);

/** The starter cannot do it. What waits meanwhile is read once there is a better model. */
export function reflectsWithModel({ settings, chat }: Services): boolean {
  return settings.modelReflection && chat.canServe && !chat.isStarter;
}

function askingChain({ chat }: Services, signal: AbortSignal): Ask {
  return async (prompt, answer) => {
    let outage: unknown;
    for (const model of await chat.chain()) {
      try {
        return await askJson(model, prompt, answer, signal);
      } catch (error) {
        const isSilent = isProblem(error) && SILENCES.includes(error.code);
        if (isOutage(error)) outage ??= error;
        else if (isSilent && !signal.aborted && (await isDown(model, signal)))
          outage ??= new Problem("model_unreachable", { cause: error });
        else throw error;
      }
    }
    throw outage;
  };
}

async function callModel(services: Services, conversationId: string, { slots }: Background): Promise<void> {
  const { db, vault, jobs, chat, clock, log, activity } = services;
  if (!reflectsWithModel(services) || clock.now() < activity.modelRestsUntil) return;
  // An embedded model does one thing at a time, so it drops this the moment that anyone needs a reply.
  const isEmbedded = chat.source?.kind === "embedded";
  const signal = isEmbedded ? AbortSignal.any([activity.closing, activity.nextReply]) : activity.closing;
  if (signal.aborted || (isEmbedded && activity.live.size > 0)) return;

  const conversation = await loadConversation(db, vault, conversationId);
  const work = conversation && (await readModelWork(db, conversation));
  if (!work) return;
  const task =
    extractionTask(services, conversation, work) ??
    (work.awaitsSummary ? await summaryTask(services, conversation) : null);
  if (!task) return;

  const ask = askingChain(services, signal);
  let hasMore = task.leavesMore;
  try {
    const hasClaims = await task.run((prompt, answer) => slots.aside(() => ask(prompt, answer)));
    if (hasClaims) await jobs.enqueue(db, "reflect", conversationId);
  } catch (error) {
    if (signal.aborted) return;
    if (isDatabaseOutage(error)) throw error;
    log.warn({ error, conversationId }, "the chat model failed at reflection");
    if (isOutage(error)) {
      activity.modelRestsUntil = new Date(clock.now().getTime() + REST_AFTER_OUTAGE);
      return;
    }
    await task.countFailure();
    hasMore = true;
  }
  if (hasMore) await jobs.enqueue(db, "reflect-with-model", conversationId);
  jobs.wake();
}

/** One call to the chat model, for facts or else a summary. It queues itself again until there is nothing left. */
export function reflectWithModel(
  services: Services,
  conversationId: string,
  background: Background = openBackground(services),
): Promise<void> {
  return background.slots.run(() => callModel(services, conversationId, background));
}
