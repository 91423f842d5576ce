import type { Sent } from "@/lib/conversation/send.ts";
import type { MessageView } from "@/lib/conversation/views.ts";

/** Where a messenger finds its conversation. Paths are under /api/v1. */
export type Channel = {
  /** Has `live`, `messages` and `stop` under it. */
  path: string;
  /** Has each message under it, by its id. */
  messagePath: string;
  /** Returns once the message is stored, and leaves her reply to the live stream. A known id retries a failed reply. */
  post(message: MessageView): Promise<Sent>;
  /** For a conversation that can be taken from someone while they are in it. */
  onMissing?(): void;
};
