import { type ChatStore, type Draft, hasFailed, NO_DRAFT, stillUnsent, type Unsent } from "./store.ts";

const draftKey = (conversationId: string): string => `perto.${conversationId}.typed`;

function keep(key: string, value: Draft | Unsent): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The storage is full, which must not stop a message from being typed or sent.
  }
}

export function readDraft(conversationId: string): Draft {
  return JSON.parse(localStorage.getItem(draftKey(conversationId)) ?? "null") ?? NO_DRAFT;
}

/**
 * Keeps the draft and each unconfirmed message in the browser until `signal` aborts, so that a reload loses no
 * typing. Every message has its own key, so two tabs never overwrite each other's.
 */
export function keepUnsent(store: ChatStore, conversationId: string, signal: AbortSignal): void {
  const prefix = `perto.${conversationId}.outbox.`;
  // Ids are UUID version 7, so they sort by time.
  const outbox = Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .sort()
    .map((key): Unsent => JSON.parse(localStorage.getItem(key) ?? ""));
  const draft = readDraft(conversationId);
  if (outbox.length > 0 || draft !== NO_DRAFT) store.setState({ outbox, draft });

  let adopted: Draft | null = null;
  const unsubscribe = store.subscribe(({ draft, outbox }, before) => {
    if (draft !== before.draft && draft !== adopted) keep(draftKey(conversationId), draft);
    if (outbox === before.outbox) return;
    const unconfirmed = outbox.filter(({ status }) => status !== "stored");
    for (const { message } of before.outbox)
      if (!unconfirmed.some((unsent) => unsent.message.id === message.id))
        localStorage.removeItem(prefix + message.id);
    for (const { message, status } of unconfirmed.filter((unsent) => !before.outbox.includes(unsent)))
      keep(prefix + message.id, { message, status: hasFailed(status) ? status : "offline" });
  });
  signal.addEventListener("abort", unsubscribe);
  if (outbox.length > 0) store.setState((state) => ({ outbox: stillUnsent(state) }));

  const followOtherTab = ({ key, newValue }: StorageEvent): void => {
    if (key === draftKey(conversationId)) {
      adopted = readDraft(conversationId);
      store.setState({ draft: adopted });
    }
    // It was sent or discarded there, and must not be sent from here later.
    if (key?.startsWith(prefix) && newValue === null)
      store.setState(({ outbox }) => ({
        outbox: outbox.filter(({ message, status }) => prefix + message.id !== key || !hasFailed(status)),
      }));
  };
  addEventListener("storage", followOtherTab, { signal });
}
