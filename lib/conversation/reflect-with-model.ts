import { getPerson } from "../accounts/people.ts";
import { SECOND } from "../config/clock.ts";
import { isProblem, type ProblemCode } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { loadConversation } from "../messages/conversations.ts";
import { countOpenReplies } from "../messages/reply-queue.ts";
import { askJson } from "../models/ask-json.ts";
import { isPaused } from "./paused.ts";
import { extractionTask } from "./reflection/extract.ts";
import type { Ask } from "./reflection/model-task.ts";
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
const REST_AFTER_OUTAGE = 30 * SECOND;

const isOutage = (error: unknown): boolean => isProblem(error) && OUTAGES.includes(error.code);

/** The starter cannot do it. What waits meanwhile is read once there is a better model. */
export function reflectsWithModel({ settings, chat }: Services): boolean {
  return settings.modelReflection && chat.canServe && !chat.isStarter;
}

/** Leaves out those whose owner has since switched long-term memory off. */
export async function conversationsAwaitingModel(db: Db): Promise<string[]> {
  const awaiting = (table: "extractions" | "summaries") =>
    db.selectFrom(table).select("conversationId").where("status", "=", "awaiting_model");
  const rows = await db
    .selectFrom("conversations")
    .select("id")
    .where("id", "in", awaiting("extractions").union(awaiting("summaries")))
    .where((eb) =>
      eb
        .selectFrom("consents")
        .select("granted")
        .whereRef("userId", "=", "ownerId")
        .where("purpose", "=", "memory")
        .orderBy("seq", "desc")
        .limit(1)
        .$asScalar()
        .$castTo<boolean>(),
    )
    .execute();
  return rows.map((row) => row.id);
}

function askingChain({ chat }: Services, signal: AbortSignal): Ask {
  return async (prompt, answer) => {
    let outage: unknown;
    for (const model of await chat.chain()) {
      try {
        return await askJson(model, prompt, answer, signal);
      } catch (error) {
        if (!isOutage(error)) throw error;
        outage ??= error;
      }
    }
    throw outage;
  };
}

/** One call to the chat model, for facts or else a summary. It queues itself again until there is nothing left. */
export async function reflectWithModel(services: Services, conversationId: string): Promise<void> {
  const { db, vault, jobs, chat, clock, log, activity } = services;
  if (!reflectsWithModel(services) || clock.now() < activity.modelRestsUntil) return;
  // An embedded model does one thing at a time, so it drops this the moment that anyone needs a reply.
  const isEmbedded = chat.source?.kind === "embedded";
  const signal = AbortSignal.any([activity.closing, ...(isEmbedded ? [activity.nextReply] : [])]);
  if ((isEmbedded && activity.live.size > 0) || (await countOpenReplies(db, conversationId)) > 0) return;

  const conversation = await loadConversation(db, vault, conversationId);
  if (!conversation?.ownerId || !(await getPerson(db, conversation.ownerId)).consents.memory) return;
  if (await isPaused(db, conversationId)) return;
  const task = (await extractionTask(services, conversation)) ?? (await summaryTask(services, conversation));
  if (!task) return;

  try {
    await task.run(askingChain(services, signal));
  } catch (error) {
    if (signal.aborted) return;
    log.warn({ error, conversationId }, "the chat model failed at reflection");
    if (isOutage(error)) {
      activity.modelRestsUntil = new Date(clock.now().getTime() + REST_AFTER_OUTAGE);
      return;
    }
    await task.countFailure();
  }
  await jobs.enqueue(db, "reflect-with-model", conversationId);
  await jobs.enqueue(db, "reflect", conversationId);
  jobs.wake();
}
