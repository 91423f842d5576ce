import type { MessageView } from "@/lib/conversation/views.ts";
import { failureOf } from "../ui/request.ts";
import { fetchMessage, fetchRelationship } from "./api.ts";
import type { Channel } from "./channel.ts";
import { focusComposer } from "./focus-composer.ts";
import { keepUnsent } from "./keep-unsent.ts";
import { Pager } from "./pager.ts";
import { Sender } from "./sender.ts";
import { type ChatStore, createChatStore, type Live, type LiveEvent, type Quote, withLive } from "./store.ts";
import { withChange } from "./stretch.ts";
import { watch } from "./watch.ts";

// The Back button gives a page the very props that it first had, with messages that may have gone since.
const lastSeenSince = new WeakMap<Live, Live>();

// Two members of a room may use one browser, and neither's drafts are the other's.
const idOf = ({ room, conversationId }: Live): string =>
  room?.members.find(({ isYou }) => isYou)?.id ?? conversationId;

const quoteOf = ({ id, role, speaker, text }: MessageView): Quote => ({ id, role, speaker, text });

/** One conversation on the page. The server's live stream is the truth, whichever tab or device caused what is in it. */
export class Messenger {
  readonly store: ChatStore;
  readonly pager: Pager;
  readonly sender: Sender;
  readonly channel: Channel;
  /** What the browser keeps the draft and the unsent messages under. */
  readonly id: string;
  readonly #rendered: Live;
  #connection = new AbortController();
  #quoteCheckedAt: string | null = null;

  constructor(channel: Channel, rendered: Live) {
    this.channel = channel;
    this.id = idOf(rendered);
    this.#rendered = rendered;
    this.store = createChatStore(lastSeenSince.get(rendered) ?? rendered);
    this.pager = new Pager(this.store, channel.path);
    this.sender = new Sender(this.store, channel);
  }

  connect(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    keepUnsent(this.store, this.id, signal);
    watch(this.channel.path, signal, {
      onEvent: (event) => this.#receive(event),
      onConnected: () => this.store.setState({ isOffline: false, pagingFailures: {} }),
      onLost: () => this.store.setState({ isOffline: true }),
      onSignedOut: () => location.replace("/"),
      onMissing: this.channel.onMissing,
    });
  }

  disconnect(): void {
    this.#connection.abort();
  }

  send(): void {
    this.pager.toLatest();
    this.sender.sendDraft();
  }

  replyTo(message: MessageView): void {
    this.store.setState(({ draft }) => ({ draft: { ...draft, quote: quoteOf(message) } }));
    focusComposer();
  }

  /** Shows a change that the server has made to a message, null if it is gone, ahead of all that follows from it. */
  showChange(id: string, change: Partial<MessageView> | null): void {
    this.store.setState(({ shown, latest }) => ({
      shown: withChange(shown, id, change),
      latest: withChange(latest, id, change),
    }));
  }

  /** For what changes with time alone, such as a guard running out. Failing, it leaves what is shown. */
  readonly refreshRelationship = async (): Promise<void> => {
    const before = this.store.getState().relationship;
    const relationship = await fetchRelationship(this.channel.path).catch(() => null);
    if (relationship && this.store.getState().relationship === before) this.store.setState({ relationship });
  };

  #receive(event: LiveEvent): void {
    if (event.type === "reply") {
      this.store.setState(({ reply }) => ({ reply: reply && { ...reply, text: event.text } }));
      return;
    }
    if (event.type === "state") {
      // Someone else has signed in on this browser.
      if (idOf(event.state) !== this.id) {
        this.disconnect();
        location.reload();
        return;
      }
      lastSeenSince.set(this.#rendered, event.state);
      this.store.setState((state) => withLive(state, event.state));
    }
    // The server is there, so whatever failed to reach it is worth another try.
    this.sender.resume();
    this.pager.catchUp();
    void this.#checkQuote();
  }

  /** The message that the draft replies to may have been edited or deleted. */
  async #checkQuote(): Promise<void> {
    const { past, draft } = this.store.getState();
    const { quote } = draft;
    if (!quote || past === this.#quoteCheckedAt) return;
    const current = await fetchMessage(this.channel.messagePath, quote.id).then(quoteOf, (error) =>
      failureOf(error) === "not_found" ? null : quote,
    );
    if (current !== quote) this.#quoteCheckedAt = past;
    this.store.setState(({ draft }) =>
      draft.quote === quote && current?.text !== quote.text ? { draft: { ...draft, quote: current } } : {},
    );
  }
}
