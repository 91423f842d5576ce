import type { Services } from "../conversation/services.ts";
import { undo } from "../conversation/undo.ts";
import { loadConversation } from "../messages/conversations.ts";
import { countOpenReplies } from "../messages/reply-queue.ts";
import { roomIdsOf } from "./members.ts";

/** For someone who may no longer chat. A reply under way had their words in its prompt, and begins again without. */
export async function restartRepliesAround(services: Services, userId: string): Promise<void> {
  const { db, vault } = services;
  for (const id of await roomIdsOf(db, userId)) {
    const room = (await countOpenReplies(db, id)) > 0 && (await loadConversation(db, vault, id));
    if (room) await undo(services, room, async () => {});
  }
}
