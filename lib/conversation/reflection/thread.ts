import { latestThread, saveThread } from "../../memory/thread/store.ts";
import { saveMessageVectors } from "../../memory/vectors.ts";
import { rememberedBetween } from "../../messages/log.ts";
import type { Embedding } from "../../models/embedder.ts";
import { rotate } from "../../vault/rotation.ts";
import { followThread, threadUsesVectors } from "../follow-thread.ts";
import type { Services } from "../services.ts";
import type { ReflectionStep } from "./catch-up.ts";
import { embedMissing } from "./embed.ts";

/** It covers what was said here, and not imported chats. */
export function threadStep(services: Services): ReflectionStep {
  return {
    name: "thread",
    batch: 200,
    isAvailable: async () => !threadUsesVectors(services) || services.embedder.isWorking(),
    async prepare({ db }, conversation, { lastSeq }) {
      const start = await latestThread(db, conversation);
      const messages = await rememberedBetween(db, conversation, start.seq, lastSeq);
      // The embedding step may be busy with an import.
      const vectors = threadUsesVectors(services)
        ? await embedMissing(services, conversation, messages)
        : new Map<string, Embedding[]>();
      const unsaved = new Map(
        [...vectors].map(([id, passages]) => [id, rotate(conversation.key, passages.at(-1)?.vector ?? [])]),
      );
      const steps = await followThread(services, conversation, start, messages, unsaved);
      return async (trx) => {
        await saveMessageVectors(trx, conversation, vectors);
        await saveThread(trx, conversation, start, steps);
      };
    },
  };
}
