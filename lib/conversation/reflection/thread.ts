import { saveThread } from "../../memory/thread/store.ts";
import { saveMessageVectors } from "../../memory/vectors.ts";
import type { Embedding } from "../../models/embedder.ts";
import { rotate } from "../../vault/rotation.ts";
import { followThread, threadUsesVectors } from "../follow-thread.ts";
import type { Services } from "../services.ts";
import { embedMissing } from "./embed.ts";
import type { ReflectionStep } from "./pass.ts";

/** It covers what was said here, and not imported chats. */
export function threadStep(services: Services): ReflectionStep {
  return {
    name: "thread",
    batch: 200,
    isAvailable: async () => !threadUsesVectors(services) || services.embedder.isWorking(),
    async prepare(pass, { lastSeq }) {
      const { conversation, progress } = pass;
      const start = progress.thread;
      const messages = await progress.excerpt.rememberedBetween(start.seq, lastSeq);
      // The embedding step may be busy with an import.
      const vectors = threadUsesVectors(services)
        ? await embedMissing(pass, messages)
        : new Map<string, Embedding[]>();
      const unsaved = new Map(
        [...(threadUsesVectors(services) ? pass.vectors : [])].map(([id, passages]) => [
          id,
          rotate(conversation.key, passages.at(-1)?.vector ?? []),
        ]),
      );
      const steps = await followThread(services, conversation, start, messages, unsaved);
      return async (trx) => {
        await saveMessageVectors(trx, conversation, vectors);
        await saveThread(trx, conversation, start, steps);
      };
    },
  };
}
