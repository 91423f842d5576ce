import { setTimeout as sleep } from "node:timers/promises";
import type { Conversation } from "../messages/conversations.ts";
import type { Services } from "./services.ts";

// A few milliseconds' work, and then as long again for whoever else needs the event loop or the database.
const BATCH = 100;
const REST_MS = 10;
const HEAD_START_MS = 500;

/** Builds the indexes while the user is still typing, which spares the first reply the wait. */
export function warmRecall({ activity, memory, embedder }: Services, conversation: Conversation): void {
  const { warming, closing } = activity;
  if (warming.has(conversation.id)) return;
  const rest = (ms = REST_MS): Promise<boolean> => sleep(ms, true, { signal: closing }).catch(() => false);
  activity.inBackground("warming the word index", async () => {
    warming.add(conversation.id);
    try {
      if (await rest(HEAD_START_MS))
        await memory.episodes.warm(conversation, embedder.name, { batch: BATCH, rest });
    } finally {
      warming.delete(conversation.id);
    }
  });
}
