import { moveOf } from "../../memory/procedural/moves.ts";
import { readReaction } from "../../memory/procedural/reaction.ts";
import { type Reaction, replaceReactions } from "../../memory/procedural/store.ts";
import { isRemembered } from "../../messages/log.ts";
import type { ReflectionStep } from "./pass.ts";

// People answer in bursts, and the verdict may be in any part of one.
const BURST = 3;

/** How each of her replies went down, from what the user said next. */
export const REACTIONS: ReflectionStep = {
  name: "reactions",
  batch: 500,
  async prepare({ conversation, progress: { excerpt } }, { afterSeq, messages, isNew }) {
    const before = await excerpt.before(afterSeq + 1, BURST);
    const log = [...before, ...messages];
    const recalled = await excerpt.recalledFor(log);

    const reactions = log.flatMap((message, index): Reaction[] => {
      if (index < before.length || message.role !== "user" || !isRemembered(message)) return [];
      const reply = log.slice(Math.max(0, index - BURST), index).findLast(({ role }) => role === "assistant");
      // Her greeting and imported messages were no move of hers.
      const offered = reply && recalled.get(reply.id);
      if (!offered || !isRemembered(reply) || message.crisis) return [];
      const move = moveOf(reply, offered.move);
      const success = readReaction(message, { ...reply, move });
      return success === null
        ? []
        : [{ messageId: message.id, seq: message.seq, replyId: reply.id, move, success }];
    });
    if (isNew && reactions.length === 0) return null;
    return (trx) =>
      replaceReactions(
        trx,
        conversation.id,
        messages.map(({ id }) => id),
        reactions,
      );
  },
};
