import { SECOND } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import { type Pulse, readPulses } from "../messages/pulse.ts";
import type { Activity } from "./activity.ts";

/** `askedAt` is by `performance.now()`. The pulse is no older than that. */
type Watcher = { conversationId: string; notify(pulse: Pulse, askedAt: number): void };

// As often as a writer saves its text.
const POLL_EVERY = SECOND / 2;

/** Sees what other instances do to the conversations watched here, with one query for them all. */
export class Lookout {
  readonly #watchers = new Set<Watcher>();
  readonly #db: Db;
  readonly #activity: Activity;
  #timer: NodeJS.Timeout | undefined;
  #isPolling = false;

  constructor(db: Db, activity: Activity) {
    this.#db = db;
    this.#activity = activity;
  }

  get watching(): number {
    return this.#watchers.size;
  }

  /** Gives the function that ends the watch. */
  watch(conversationId: string, notify: Watcher["notify"]): () => void {
    const watcher = { conversationId, notify };
    this.#watchers.add(watcher);
    this.#timer ??= setInterval(
      () => this.#activity.inBackground("watching", () => this.#poll()),
      POLL_EVERY,
    ).unref();
    return () => {
      this.#watchers.delete(watcher);
      if (this.#watchers.size > 0) return;
      clearInterval(this.#timer);
      this.#timer = undefined;
    };
  }

  async #poll(): Promise<void> {
    if (this.#isPolling) return;
    this.#isPolling = true;
    try {
      const askedAt = performance.now();
      const watchers = Map.groupBy(this.#watchers, ({ conversationId }) => conversationId);
      for (const pulse of await readPulses(this.#db, [...watchers.keys()]))
        for (const { notify } of watchers.get(pulse.conversationId) ?? []) notify(pulse, askedAt);
    } finally {
      this.#isPolling = false;
    }
  }
}
