import type { LiveEvent, LiveView, MessageView } from "@/lib/conversation/views.ts";
import { fetchRelationship } from "./api.ts";
import { focusComposer } from "./focus-composer.ts";
import { keepUnsent } from "./keep-unsent.ts";
import { Pager } from "./pager.ts";
import { Sender } from "./sender.ts";
import { type ChatStore, createChatStore, withLive } from "./store.ts";
import { withChange } from "./stretch.ts";
import { watch } from "./watch.ts";

/** One conversation on the page. The server's live stream is the truth, whichever tab or device caused what is in it. */
export class Messenger {
  readonly store: ChatStore;
  readonly pager: Pager;
  readonly sender: Sender;
  readonly #persona: string;
  readonly #conversationId: string;

  constructor(persona: string, live: LiveView) {
    this.store = createChatStore(live);
    this.pager = new Pager(this.store, persona);
    this.sender = new Sender(this.store, persona);
    this.#persona = persona;
    this.#conversationId = live.conversationId;
  }

  connect(signal: AbortSignal): void {
    keepUnsent(this.store, this.#conversationId, signal);
    watch(this.#persona, signal, {
      onEvent: (event) => this.#receive(event),
      onConnected: () => {
        this.store.setState({ isOffline: false, pagingFailures: {} });
        this.sender.resume();
      },
      onLost: () => this.store.setState({ isOffline: true }),
      onSignedOut: () => location.replace("/"),
    });
  }

  send(): void {
    this.pager.toLatest();
    this.sender.sendDraft();
  }

  replyTo({ id, role, speaker, text }: MessageView): void {
    this.store.setState(({ draft }) => ({ draft: { ...draft, quote: { id, role, speaker, text } } }));
    // After the menu has closed, and given focus back to the message.
    setTimeout(focusComposer);
  }

  /** Shows a change that the server has made to a message, null if it is gone, ahead of all that follows from it. */
  showChange(id: string, change: Partial<MessageView> | null): void {
    this.store.setState(({ shown, latest, draft }) => ({
      shown: withChange(shown, id, change),
      latest: withChange(latest, id, change),
      draft: !change && draft.quote?.id === id ? { ...draft, quote: null } : draft,
    }));
  }

  /** For what changes with time alone, such as a guard running out. Failing, it leaves what is shown. */
  readonly refreshRelationship = async (): Promise<void> => {
    const before = this.store.getState().relationship;
    const relationship = await fetchRelationship(this.#persona).catch(() => null);
    if (relationship && this.store.getState().relationship === before) this.store.setState({ relationship });
  };

  #receive(event: LiveEvent): void {
    if (event.type === "reply")
      this.store.setState(({ reply }) => ({ reply: reply && { ...reply, text: event.text } }));
    if (event.type !== "state") return;
    if (event.state.conversationId !== this.#conversationId) {
      // Someone else has signed in from another tab, and must not be sent what was typed here.
      this.store.setState({ outbox: [] });
      location.reload();
      return;
    }
    this.store.setState((state) => withLive(state, event.state));
    this.pager.catchUp();
  }
}
