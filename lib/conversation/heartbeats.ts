import { type Clock, SECOND } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import { renewLeases } from "../messages/replies.ts";
import type { Sealable } from "../messages/sealed-text.ts";
import type { Log } from "../telemetry/log.ts";
import { outsideRequests } from "../telemetry/request-context.ts";
import type { LiveReply } from "./activity.ts";

const BEAT_EVERY = SECOND / 2;

/** Renews the leases of the replies that this process is writing and saves their text, in one statement for all. */
export class Heartbeats {
  readonly #writing = new Map<LiveReply, Sealable>();
  readonly #db: Db;
  readonly #clock: Clock;
  readonly #log: Log;
  #timer: NodeJS.Timeout | undefined;
  #isBeating = false;

  constructor(db: Db, clock: Clock, log: Log) {
    this.#db = db;
    this.#clock = clock;
    this.#log = log;
  }

  /** Until the function that it gives is called. */
  keepAlive(conversation: Sealable, live: LiveReply): () => void {
    this.#writing.set(live, conversation);
    this.#timer ??= outsideRequests(() => setInterval(() => void this.#beat(), BEAT_EVERY));
    return () => {
      this.#writing.delete(live);
      if (this.#writing.size > 0) return;
      clearInterval(this.#timer);
      this.#timer = undefined;
    };
  }

  async #beat(): Promise<void> {
    // With the database frozen, they would pile up.
    if (this.#isBeating) return;
    this.#isBeating = true;
    const writing = [...this.#writing];
    try {
      const drafts = writing.map(([{ id, text }, conversation]) => ({ conversation, id, text }));
      const goingOn = await renewLeases(this.#db, drafts, this.#clock.now());
      for (const [live] of writing) if (!goingOn.has(live.id)) live.stop.abort();
    } catch (error) {
      this.#log.warn({ error }, "a heartbeat failed");
    }
    this.#isBeating = false;
  }
}
