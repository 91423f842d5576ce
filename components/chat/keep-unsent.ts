import type { ChatStore, Unsent } from "./store.ts";

/**
 * Keeps the draft and each unconfirmed message in the browser, so that a reload loses no typing. Every
 * message has its own key, so two tabs never overwrite each other's. Returns the function that stops it.
 */
export function keepUnsent(store: ChatStore, conversationId: string): () => void {
  const draftKey = `perto.${conversationId}.draft`;
  const prefix = `perto.${conversationId}.unsent.`;

  const stop = store.subscribe(({ draft, outbox }, before) => {
    if (draft !== before.draft) localStorage.setItem(draftKey, draft);
    if (outbox === before.outbox) return;
    for (const { id } of before.outbox) localStorage.removeItem(prefix + id);
    for (const { id, text } of outbox) localStorage.setItem(prefix + id, text);
  });

  // Ids are UUID version 7, so they sort by time.
  const outbox = Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .sort()
    .map(
      (key): Unsent => ({
        id: key.slice(prefix.length),
        text: localStorage.getItem(key) ?? "",
        failure: "offline",
      }),
    );
  store.setState({ outbox, draft: localStorage.getItem(draftKey) ?? "" });
  return stop;
}
