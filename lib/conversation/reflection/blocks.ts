import { cutBlocks, quoteBlock } from "../../memory/working/blocks.ts";
import { blockEdgeBefore, replaceSummaries, type Summary } from "../../memory/working/summaries.ts";
import { isImported, LOG_START } from "../../messages/log.ts";
import { idOfContent } from "../../messages/sealed-text.ts";
import type { ReflectionStep } from "./pass.ts";

/** Gives each finished block its quotes. The chat model writes over them later, but not for an import. */
export const BLOCKS: ReflectionStep = {
  name: "blocks",
  batch: 500,
  async prepare({ services, conversation, progress, found }, span) {
    const { excerpt, lastBlockEnd } = progress;
    // It is the next message that ends a block, so the one with the last message read is still open.
    const lastRead = (await excerpt.lastRemembered(span.afterSeq))?.seq ?? LOG_START;
    const afterSeq =
      lastBlockEnd < lastRead ? lastBlockEnd : await blockEdgeBefore(services.db, conversation.id, lastRead);
    const messages = await excerpt.rememberedBetween(afterSeq, span.lastSeq);

    const summaries = cutBlocks(messages).flatMap((block): Summary[] => {
      const [first, last] = [block[0], block.at(-1)];
      if (!first || !last) return [];
      const text = quoteBlock(block);
      const id = idOfContent(
        conversation,
        "summary",
        block.map(({ id, edits }) => [id, edits]),
      );
      const status = text && !isImported(first) ? "awaiting_model" : "quotes";
      return [{ id, text, status, firstSeq: first.seq, lastSeq: last.seq, at: first.at }];
    });
    if (summaries.length === 0 && lastBlockEnd <= afterSeq) return null;
    found.forModel ||= summaries.some(({ status }) => status === "awaiting_model");
    const beforeSeq = span.endsLog ? span.lastSeq + 1 : (messages.at(-1)?.seq ?? afterSeq);
    return (trx) => replaceSummaries(trx, conversation, { afterSeq, beforeSeq }, summaries);
  },
};
