import { dropExtractions, queueExtractions } from "../../memory/semantic/extraction-store.ts";
import { readClaims } from "../../memory/semantic/rules/read-claims.ts";
import { LOOK_BACK, settingOf, sourceOf } from "../../memory/semantic/source.ts";
import { takesBack } from "../../memory/semantic/statements.ts";
import {
  addClaims,
  type NewClaim,
  replaceRetractions,
  replaceRuleClaims,
} from "../../memory/semantic/store.ts";
import { isImported, isRemembered } from "../../messages/log.ts";
import { idOfContent } from "../../messages/sealed-text.ts";
import type { ReflectionStep } from "./pass.ts";

/** The facts that rules can read. It also marks which messages the chat model should read. */
export const FACTS: ReflectionStep = {
  name: "facts",
  batch: 200,
  async prepare({ services, conversation, progress, found }, { afterSeq, messages, isNew }) {
    const before = await progress.excerpt.before(afterSeq + 1, LOOK_BACK);
    const log = [...before, ...messages];
    const read = messages.flatMap((message, index) => {
      // A forgotten message is never read again, and keeps the other facts that it gave.
      if (message.role !== "user" || !isRemembered(message)) return [];
      const place = before.length + index;
      return { message, ...settingOf(message, log.slice(Math.max(0, place - LOOK_BACK), place)) };
    });

    const claims = read.flatMap(({ message, asked, earlier }) =>
      readClaims(message, { asked, earlier: earlier.map(({ text }) => text) }).map(
        (claim, position): NewClaim => ({
          id: idOfContent(conversation, "claim", message.id, claim.text),
          messageId: message.id,
          origin: "rules",
          seq: message.seq,
          position,
          at: message.at,
          claim: { ...claim, replaces: [], corrects: [] },
        }),
      ),
    );
    const retractions = read.flatMap(({ message, earlier }) => {
      const previous = earlier.at(-1);
      return previous && takesBack(message.text, message.language)
        ? { messageId: message.id, retractedId: previous.id }
        : [];
    });
    const forModel = new Set(
      read
        .filter(({ message, ...setting }) => !isImported(message) && sourceOf(message, setting))
        .map(({ message }) => message),
    );
    const ids = read.map(({ message }) => message.id);
    found.claims ||= claims.length > 0;
    found.forModel ||= forModel.size > 0;

    return async (trx) => {
      if (isNew) await addClaims(trx, conversation, claims);
      else await replaceRuleClaims(trx, conversation, ids, claims);
      if (!isNew || retractions.length > 0) await replaceRetractions(trx, conversation.id, ids, retractions);
      await queueExtractions(trx, conversation.id, [...forModel]);
      const unread = read.flatMap(({ message }) => (forModel.has(message) ? [] : message.id));
      if (!isNew) await dropExtractions(trx, conversation.id, unread);
      services.metrics.factsLearned("rules", claims.length);
    };
  },
};
