import { v7 as uuid } from "uuid";
import type { MessageView } from "@/lib/conversation/views.ts";
import { announceSent } from "../care/turn-notices.ts";
import { failureOf, Refused } from "../ui/request.ts";
import { stopReply } from "./api.ts";
import type { Channel } from "./channel.ts";
import { looksLikeCrisis } from "./crisis-rules.ts";
import { type ChatState, type ChatStore, NO_DRAFT, ownName, stillUnsent, type Unsent } from "./store.ts";

const goesByItself = (status: Unsent["status"]): boolean =>
  status === "offline" || status === "database_unavailable";

function messageOf(state: ChatState): MessageView {
  const { text, quote } = state.draft;
  return {
    id: uuid(),
    seq: Number.MAX_SAFE_INTEGER,
    role: "user",
    text: text.trim(),
    at: new Date().toISOString(),
    quote,
    crisis: false,
    speaker: ownName(state),
    edited: false,
    stopped: false,
    withheld: false,
    refused: false,
    thumb: null,
  };
}

/** Gets messages to the server in the order in which they were written. An id is made here, so a retry never doubles. */
export class Sender {
  readonly #store: ChatStore;
  readonly #channel: Channel;
  #queue: Promise<void> = Promise.resolve();

  constructor(store: ChatStore, channel: Channel) {
    this.#store = store;
    this.#channel = channel;
  }

  sendDraft(): void {
    this.resume();
    const message = messageOf(this.#store.getState());
    this.#store.setState(({ outbox }) => ({
      draft: NO_DRAFT,
      outbox: [...outbox, { message, status: "sending" }],
    }));
    this.deliver(message.id);
  }

  deliver(id: string): void {
    this.#update(id, { status: "sending" });
    this.#queue = this.#queue.then(async () => {
      const { outbox } = this.#store.getState();
      const index = outbox.findIndex(({ message }) => message.id === id);
      const unsent = outbox[index];
      if (unsent?.status !== "sending") return;
      // It must not overtake one that is still to go.
      const ahead = outbox.slice(0, index).find(({ status }) => goesByItself(status));
      if (ahead) return this.#fail(unsent.message, ahead.status);
      try {
        this.#update(id, { message: await this.#post(unsent.message), status: "stored" });
      } catch (error) {
        this.#fail(unsent.message, failureOf(error), error instanceof Refused && error.needsCare);
      }
    });
  }

  /** Sends what only lacked a connection or a database. What the server refused waits for the user. */
  resume(): void {
    for (const { message, status } of this.#store.getState().outbox)
      if (goesByItself(status)) this.deliver(message.id);
  }

  discard(id: string): void {
    this.#store.setState(({ outbox }) => ({ outbox: outbox.filter(({ message }) => message.id !== id) }));
  }

  async retryReply(): Promise<void> {
    const { latest, reply } = this.#store.getState();
    const asked = latest.messages.find(({ id }) => id === reply?.messageId);
    if (asked) await this.#post(asked);
  }

  /** After what is on its way, or that would start her again. */
  async stop(): Promise<void> {
    await this.#queue;
    await stopReply(this.#channel.path);
  }

  async #post(message: MessageView): Promise<MessageView> {
    const sent = await this.#channel.post(message);
    announceSent(sent);
    return sent.message;
  }

  /** Help does not wait for the message to get through. */
  #fail(message: MessageView, status: Unsent["status"], needsCare = false): void {
    this.#update(message.id, {
      status,
      message: { ...message, crisis: needsCare || looksLikeCrisis(message.text) },
    });
  }

  #update(id: string, change: Partial<Unsent>): void {
    this.#store.setState((state) => {
      const outbox = state.outbox.map((unsent) =>
        unsent.message.id === id ? { ...unsent, ...change } : unsent,
      );
      return { outbox: stillUnsent({ ...state, outbox }) };
    });
  }
}
