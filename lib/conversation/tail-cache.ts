import { LRUCache } from "lru-cache";
import type { Recalled } from "../db/tables.ts";
import type { Message } from "../messages/log.ts";
import type { Weighed } from "../progression/store.ts";

/** The end of a conversation's log, opened. Within one revision it only grows. Lists are oldest first. */
export type Tail = {
  revision: number;
  lastSeq: number;
  /** Said here, withheld ones included. An old one's `replyId` may since have passed to another reply. */
  messages: Message[];
  /** What was in the notes of each reply among them. */
  recalled: ReadonlyMap<string, Recalled>;
  perceptions: Omit<Weighed, "event">[];
  /** The rotated vectors that the thread compares the next message with, by message id. */
  vectors: ReadonlyMap<string, number[]>;
};

// About 200 long conversations, or 2,000 short ones.
const MAX_BYTES = 64_000_000;
const BYTES_EACH = { message: 600, perception: 1200, vector: 3200 };

const bytesOf = ({ messages, perceptions, vectors }: Tail): number =>
  messages.reduce((sum, { text }) => sum + BYTES_EACH.message + 2 * text.length, 1) +
  BYTES_EACH.perception * perceptions.length +
  BYTES_EACH.vector * vectors.size;

/** Spares a turn from opening again what the last one did. `readRecent` checks each against the database. */
export class TailCache {
  readonly #tails = new LRUCache<string, Tail>({ maxSize: MAX_BYTES, sizeCalculation: bytesOf });

  get(conversationId: string): Tail | undefined {
    return this.#tails.get(conversationId);
  }

  set(conversationId: string, tail: Tail): void {
    this.#tails.set(conversationId, tail);
  }

  cachedIds(): string[] {
    return [...this.#tails.keys()];
  }

  drop(conversationId: string): void {
    this.#tails.delete(conversationId);
  }

  /** One from before `revision` may hold what has been taken back. */
  dropIfBehind(conversationId: string, revision: number): void {
    if ((this.#tails.peek(conversationId)?.revision ?? revision) < revision) this.drop(conversationId);
  }
}
