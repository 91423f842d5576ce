import { MAX_PAGE_SIZE } from "@/lib/config/limits.ts";
import { failureOf } from "../ui/request.ts";
import { fetchMessages } from "./api.ts";
import type { ChatState, ChatStore, Side } from "./store.ts";
import { overlay, type Stretch, stretchOf, withLatest } from "./stretch.ts";

const PAGE_SIZE = 50;

const edgeOf = ({ shown }: ChatState, side: Side): number | undefined =>
  shown.messages.at(side === "older" ? 0 : -1)?.seq;

/** Moves the part of the conversation that is on the page. */
export class Pager {
  readonly #store: ChatStore;
  readonly #path: string;
  // One request at a time, so that a page read before an edit cannot land on top of one read after it.
  #queue: Promise<unknown> = Promise.resolve();
  #pastShown: string;
  #moves = 0;

  constructor(store: ChatStore, path: string) {
    this.#store = store;
    this.#path = path;
    this.#pastShown = store.getState().past;
  }

  extend(side: Side): Promise<void> {
    const edge = edgeOf(this.#store.getState(), side);
    const isStillWanted = (): boolean => edgeOf(this.#store.getState(), side) === edge;
    this.#store.setState({ pagingFailures: {} });
    return this.#inTurn(async () => {
      if (edge === undefined || !isStillWanted()) return;
      const page = await fetchMessages(
        this.#path,
        side === "older" ? { cursor: edge } : { after: edge },
        PAGE_SIZE,
      );
      // Whatever the server says of it, the side that is already shown goes on from this page.
      const fresh = { ...stretchOf(page), ...(side === "older" ? { hasNewer: true } : { hasOlder: true }) };
      if (!isStillWanted()) return;
      const { shown } = this.#store.getState();
      const isAtEnd = side === "older" ? { hasOlder: false } : { hasNewer: false };
      this.#show(fresh.messages.length > 0 ? overlay(shown, fresh) : { ...shown, ...isAtEnd });
    }).catch((error) => this.#store.setState({ pagingFailures: { [side]: failureOf(error) } }));
  }

  toLatest(): void {
    this.#moves += 1;
    this.#store.setState(({ shown, latest }) => ({
      shown: shown.hasNewer ? latest : shown,
      reading: null,
      target: { id: null },
    }));
  }

  /** Rejects when the message is gone or cannot be reached. */
  async jumpTo(id: string): Promise<void> {
    const move = ++this.#moves;
    const { shown } = this.#store.getState();
    if (shown.messages.some((message) => message.id === id)) return this.#store.setState({ target: { id } });
    await this.#inTurn(async () => {
      const around = stretchOf(await fetchMessages(this.#path, { around: id }, PAGE_SIZE));
      if (move !== this.#moves) return;
      const reading = around.messages.find((message) => message.id === id)?.seq ?? null;
      this.#store.setState(({ latest }) => ({
        shown: withLatest(around, latest, reading),
        reading,
        target: { id },
      }));
    });
  }

  /** After an edit, a deletion or the like, reads again what is shown. Failing, it tries at the next call. */
  catchUp(): void {
    this.#inTurn(async () => {
      const { past, shown, latest } = this.#store.getState();
      if (past === this.#pastShown) return;
      const earlier = shown.messages.filter(({ seq }) => seq < (latest.messages[0]?.seq ?? 0));
      const [first, last] = [earlier[0], earlier.at(-1)];
      if (first && last) {
        const fresh = await this.#readBack(first.seq, last.seq);
        const now = this.#store.getState().shown;
        // The reader may have jumped elsewhere meanwhile.
        const isThere = ({ seq }: { seq: number }): boolean => seq >= first.seq && seq <= last.seq;
        const later = now.messages.filter(({ seq }) => seq > last.seq);
        if (now.messages.some(isThere))
          this.#show({
            messages: [...fresh.messages, ...later],
            hasOlder: fresh.hasOlder,
            hasNewer: now.hasNewer,
          });
      }
      this.#pastShown = past;
    }).catch(() => {});
  }

  async #readBack(firstSeq: number, lastSeq: number): Promise<Stretch> {
    const stretch: Stretch = { messages: [], hasOlder: true, hasNewer: true };
    for (let cursor = lastSeq + 1; stretch.hasOlder && cursor > firstSeq; ) {
      const page = await fetchMessages(this.#path, { cursor }, MAX_PAGE_SIZE);
      stretch.messages.unshift(...page.messages.toReversed());
      stretch.hasOlder = page.nextCursor !== null;
      cursor = Number(page.nextCursor);
    }
    return stretch;
  }

  #show(stretch: Stretch): void {
    this.#store.setState(({ latest, reading }) => ({ shown: withLatest(stretch, latest, reading) }));
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
