import type { Sent } from "@/lib/conversation/send.ts";

const listeners = new Set<(sent: Sent) => void>();

/** Passes on what the server said as it took a message from this tab. */
export function announceSent(sent: Sent): void {
  for (const listener of listeners) listener(sent);
}

export function onSent(listener: (sent: Sent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
