import {
  countSummaryFailure,
  nextSummaryToWrite,
  saveWrittenSummary,
} from "../../memory/working/summaries.ts";
import { summaryAnswer, summaryPrompt } from "../../memory/working/summarise.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { rememberedBetween } from "../../messages/log.ts";
import type { Services } from "../services.ts";
import type { ModelTask } from "./model-task.ts";
import { MAX_FAILURES } from "./pass.ts";

/** The next block for the chat model to sum up. A failure replaces nothing. */
export async function summaryTask(
  { db, settings }: Services,
  conversation: Conversation,
): Promise<ModelTask | null> {
  const summary = await nextSummaryToWrite(db, conversation);
  if (!summary) return null;
  return {
    async run(ask) {
      const block = await rememberedBetween(db, conversation, summary.firstSeq - 1, summary.lastSeq);
      const text = await ask(
        summaryPrompt(block, conversation.persona.name, settings.contextTokens),
        summaryAnswer(block),
      );
      await saveWrittenSummary(db, conversation, summary.id, text);
      return false;
    },
    leavesMore: true,
    countFailure: () => countSummaryFailure(db, conversation.id, summary.id, MAX_FAILURES),
  };
}
