import { v7 as uuid } from "uuid";
import type { MessageView, RelationshipView } from "@/lib/conversation/views.ts";
import { failureOf } from "../ui/request.ts";
import type { FailureCode } from "../ui/use-submit.tsx";
import {
  fetchLatest,
  fetchMessages,
  fetchRelationship,
  postMessage,
  saveTone,
  stopReply,
  type TurnEvent,
} from "./api.ts";
import { type ChatState, type ChatStore, withChange, withLatestPage } from "./store.ts";

type Outgoing = { id: string; text: string };

const REJOIN_AFTER_MS = 1000;

function withMessage(state: ChatState, message: MessageView): Partial<ChatState> {
  return state.messages.some(({ id }) => id === message.id) ? {} : { messages: [...state.messages, message] };
}

function withoutFollowing({ following }: ChatState, messageId: string): Partial<ChatState> {
  const { [messageId]: _, ...others } = following;
  return { following: others };
}

/** All that the chat page does with the server. The server's log is the truth, and `sync` returns to it. */
export class Messenger {
  readonly store: ChatStore;
  readonly #persona: string;
  readonly #inFlight = new Set<string>();
  // Each message waits until the one before it is stored, so that they keep their order.
  #accepted: Promise<void> = Promise.resolve();
  // A change to the past can mark messages on any page, so the next sync reads all that are shown.
  #isPastStale = false;
  // A page that was asked for before a change must not undo it.
  #changes = 0;
  // Nor may an older reading of the relationship replace a newer one.
  #readings = 0;
  #toneSaved: Promise<unknown> = Promise.resolve();

  constructor(store: ChatStore, persona: string) {
    this.store = store;
    this.#persona = persona;
  }

  sendDraft(): void {
    const message = { id: uuid(), text: this.store.getState().draft.trim() };
    this.store.setState(({ outbox }) => ({ draft: "", outbox: [...outbox, { ...message, failure: null }] }));
    void this.#deliver(message);
  }

  /** For a message that was not sent, and for one whose reply failed. The same id can never double it. */
  retry(id: string): void {
    const { outbox, messages } = this.store.getState();
    const message = [...outbox, ...messages].find((each) => each.id === id);
    if (message) void this.#deliver(message);
  }

  discard(id: string): void {
    this.store.setState(({ outbox }) => ({ outbox: outbox.filter((unsent) => unsent.id !== id) }));
  }

  /** The reply's own stream shows the result, or the lost connection. */
  stop(): void {
    stopReply(this.#persona).catch(() => {});
  }

  async loadOlder(): Promise<void> {
    const cursor = this.store.getState().nextCursor;
    if (!cursor) return;
    try {
      const { messages, nextCursor } = await fetchMessages(this.#persona, cursor);
      if (this.store.getState().nextCursor !== cursor) return;
      this.store.setState((state) => ({
        messages: [...messages.toReversed(), ...state.messages],
        nextCursor,
        olderFailure: null,
      }));
    } catch (error) {
      this.store.setState({ olderFailure: failureOf(error) });
    }
  }

  /** Failing, it leaves what is shown. */
  readonly refreshRelationship = async (): Promise<void> => {
    const reading = ++this.#readings;
    const relationship = await fetchRelationship(this.#persona).catch(() => null);
    if (relationship && reading === this.#readings) this.store.setState({ relationship });
  };

  /** One at a time, so that the last choice is the one that holds. */
  async chooseTone(tone: RelationshipView["tone"]): Promise<void> {
    const saved = this.#toneSaved.then(() => saveTone(this.#persona, tone));
    this.#toneSaved = saved.catch(() => {});
    const relationship = await saved;
    this.#readings += 1;
    this.store.setState({ relationship });
  }

  /** Takes in what happened elsewhere, and rejoins a reply under way. Failing, it leaves the screen as it is. */
  async sync(): Promise<void> {
    void this.refreshRelationship();
    const before = this.store.getState().messages;
    const changes = this.#changes;
    const page = await fetchLatest(this.#persona, this.#isPastStale ? before.length : 0).catch(() => null);
    if (changes !== this.#changes) return;
    // While a turn runs, its stream is fresher than this page. It syncs when it ends.
    if (!page || this.#inFlight.size > 0 || this.store.getState().messages.at(-1) !== before.at(-1)) return;
    this.#isPastStale = false;
    this.store.setState((state) => withLatestPage(state, page));
    if (page.unanswered && !page.unanswered.failure) this.retry(page.unanswered.messageId);
  }

  /** Shows a change that the server has made to a message, null if it is gone, and then all that followed from it. */
  async showChange(id: string, change: Partial<MessageView> | null): Promise<void> {
    this.#changes += 1;
    this.#isPastStale = true;
    this.store.setState((state) => withChange(state, id, change));
    await this.sync();
  }

  async #deliver(message: Outgoing): Promise<void> {
    if (this.#inFlight.has(message.id)) return;
    this.#inFlight.add(message.id);
    this.#markUnsent(message.id, null);
    this.store.setState(({ following }) => ({
      following: { ...following, [message.id]: "" },
      failure: null,
    }));

    const turn = this.#accepted;
    let release = (): void => {};
    this.#accepted = new Promise((resolve) => {
      release = resolve;
    });
    // Until the stream says how it ended, the connection was lost.
    let code: FailureCode | null = "offline";
    try {
      await turn;
      await postMessage(this.#persona, message, (event) => {
        release();
        if (event.type === "data-turn") code = null;
        // Within a stream, that means that the message was deleted while she was answering it.
        if (event.type === "data-problem") code = event.data.code === "not_found" ? null : event.data.code;
        this.store.setState((state) => this.#apply(state, message.id, event));
      });
    } catch (error) {
      if (code === "offline") code = failureOf(error);
    }
    release();
    this.#inFlight.delete(message.id);
    this.#end(message.id, code);
  }

  #apply(state: ChatState, messageId: string, event: TurnEvent): Partial<ChatState> {
    const replyText = (text: string): Partial<ChatState> => ({
      following: { ...state.following, [messageId]: text },
    });
    switch (event.type) {
      case "data-accepted":
        return {
          ...withMessage(state, event.data.message),
          outbox: state.outbox.filter(({ id }) => id !== messageId),
        };
      case "text-delta":
        return replyText((state.following[messageId] ?? "") + event.delta);
      case "reset-step":
        return replyText("");
      case "data-turn": {
        const { reply, relationship } = event.data;
        this.#readings += 1;
        const answer: MessageView = {
          ...reply,
          role: "assistant",
          at: new Date().toISOString(),
          crisis: false,
          speaker: null,
          edited: false,
          withheld: false,
          refused: false,
          thumb: null,
          seq: 0,
          quote: null,
          stopped: false,
        };
        return {
          ...(reply.text && withMessage(state, answer)),
          ...withoutFollowing(state, messageId),
          relationship,
        };
      }
      default:
        return {};
    }
  }

  #markUnsent(id: string, failure: FailureCode | null): void {
    this.store.setState(({ outbox }) => ({
      outbox: outbox.map((unsent) => (unsent.id === id ? { ...unsent, failure } : unsent)),
    }));
  }

  #end(messageId: string, code: FailureCode | null): void {
    const { messages, following } = this.store.getState();
    const isStored = messages.some(({ id }) => id === messageId);
    if (code) this.#markUnsent(messageId, code);
    this.store.setState((state) => ({
      ...withoutFollowing(state, messageId),
      // A later reply answers this message too, so only the last one's failure is news.
      failure:
        code && isStored && this.#inFlight.size === 0
          ? { messageId, code, text: following[messageId] ?? "" }
          : null,
    }));
    setTimeout(() => void this.sync(), code === "offline" ? REJOIN_AFTER_MS : 0);
  }
}
