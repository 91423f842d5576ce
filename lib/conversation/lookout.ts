import { SECOND } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import { Batcher } from "../jobs/batcher.ts";
import { Slots } from "../jobs/slots.ts";
import { changedSince, type Pulse, readPulses } from "../messages/pulse.ts";
import { outsideRequests } from "../telemetry/request-context.ts";
import { readAccessStamps } from "./access-stamps.ts";
import type { Activity } from "./activity.ts";
import { type Additions, type Known, readAdditions } from "./additions.ts";

/** `askedAt` is by `performance.now()`. The pulse is no older than that. */
type Notify = (pulse: Pulse, askedAt: number) => void;

// As often as a writer saves its text.
const POLL_EVERY = SECOND / 2;
const MOST_IN_A_QUERY = 500;
const OPENINGS_AT_ONCE = 3;

/** Keeps up with the conversations watched here, with a few queries for them all, however many they are. */
export class Lookout {
  /** For a stream's first reading. When thousands connect again at once, replies still get the pool. */
  readonly openings = new Slots(OPENINGS_AT_ONCE);
  readonly additions: Batcher<Known, Additions | undefined>;
  /** By user id. */
  readonly accessStamps: Batcher<string, string | undefined>;
  readonly #watchers = new Map<string, Set<Notify>>();
  /** To be read at the next poll: those that are new here, and those that had a reply under way. */
  readonly #due = new Set<string>();
  readonly #db: Db;
  readonly #activity: Activity;
  #snapshot: string | null = null;
  #timer: NodeJS.Timeout | undefined;
  #isPolling = false;

  constructor(db: Db, activity: Activity) {
    this.#db = db;
    this.#activity = activity;
    const most = MOST_IN_A_QUERY;
    this.additions = new Batcher({ run: (known) => readAdditions(db, known), gapMs: 100, most });
    this.accessStamps = new Batcher({ run: (ids) => readAccessStamps(db, ids), gapMs: 50, most });
  }

  get watching(): number {
    return this.#watchers.values().reduce((sum, { size }) => sum + size, 0);
  }

  /** Tells of what any instance does to the conversation. Gives the function that ends the watch. */
  watch(conversationId: string, notify: Notify): () => void {
    const watchers = this.#watchers.get(conversationId) ?? new Set();
    this.#watchers.set(conversationId, watchers.add(notify));
    this.#due.add(conversationId);
    this.#timer ??= outsideRequests(() =>
      setInterval(() => this.#activity.inBackground("watching", () => this.#poll()), POLL_EVERY).unref(),
    );
    return () => {
      if (!watchers.delete(notify) || watchers.size > 0) return;
      this.#watchers.delete(conversationId);
      this.#due.delete(conversationId);
      if (this.#watchers.size > 0) return;
      clearInterval(this.#timer);
      this.#timer = undefined;
      this.#snapshot = null;
    };
  }

  async #poll(): Promise<void> {
    if (this.#isPolling) return;
    this.#isPolling = true;
    const askedAt = performance.now();
    // What this process is writing, it tells of itself.
    const due = [...this.#due].filter((id) => !this.#activity.live.has(id));
    for (const id of due) this.#due.delete(id);
    try {
      const { ids, snapshot } = await changedSince(this.#db, this.#snapshot);
      const wanted = new Set([...due, ...ids.filter((id) => this.#watchers.has(id))]);
      for (const pulse of await readPulses(this.#db, [...wanted])) {
        const watchers = this.#watchers.get(pulse.conversationId);
        if (watchers && pulse.replyId) this.#due.add(pulse.conversationId);
        for (const notify of watchers ?? []) notify(pulse, askedAt);
      }
      this.#snapshot = this.#timer ? snapshot : null;
    } catch (error) {
      for (const id of due) this.#due.add(id);
      throw error;
    } finally {
      this.#isPolling = false;
    }
  }
}
