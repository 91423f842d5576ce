import { EventEmitter, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../telemetry/log.ts";
import { holdRequest, outsideRequests } from "../telemetry/request-context.ts";

/** A reply that this process is writing. `outage` has kept it from being stored for longer than a request waits. */
export type LiveReply = {
  id: string;
  answers: string[];
  text: string;
  stop: AbortController;
  outage?: unknown;
};

/** `text` is only the reply that this process is writing, which takes no query to learn. */
export type Change = "stored" | "text";

/** What this process is doing. It only makes things quicker: the database has all that another one needs. */
export class Activity {
  /** By conversation id. */
  readonly live = new Map<string, LiveReply>();
  /** The conversations whose word index is being built ahead of need. */
  readonly warming = new Set<string>();
  /** After an outage, reflection leaves the chat model alone until then. */
  modelRestsUntil = new Date(0);
  /** Hears the name of each background task that throws. */
  onFailure: (name: string) => void = () => {};
  #nextReply = new AbortController();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #tasks = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();
  readonly #abandoned = new AbortController();
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
    // Every open chat listens for it.
    setMaxListeners(0, this.closing, this.abandoned);
  }

  /** Aborts when no new work should begin. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** Aborts when replies under way are out of time, and are left to another instance or the next start. */
  get abandoned(): AbortSignal {
    return this.#abandoned.signal;
  }

  /** Aborts when this process next begins a reply. */
  get nextReply(): AbortSignal {
    return this.#nextReply.signal;
  }

  beginReply(conversationId: string, reply: LiveReply): void {
    this.live.set(conversationId, reply);
    this.#nextReply.abort();
    this.#nextReply = new AbortController();
  }

  /** Runs work that outlives its request. A failure is logged, and shutdown waits for it, so long work heeds `closing`. */
  inBackground(name: string, work: () => Promise<unknown>): void {
    if (this.abandoned.aborted) return;
    const release = holdRequest();
    const task = work()
      .catch((error) => {
        this.#log.error({ error }, `${name} failed`);
        this.onFailure(name);
      })
      .finally(() => {
        release();
        this.#tasks.delete(task);
      });
    this.#tasks.add(task);
  }

  /** Runs now, and again `pauseMs` after each run ends. */
  repeat(name: string, pauseMs: number, work: () => Promise<unknown>): void {
    if (this.closing.aborted) return;
    const again = (): void => void setTimeout(() => this.repeat(name, pauseMs, work), pauseMs).unref();
    outsideRequests(() => this.inBackground(name, () => work().finally(again)));
  }

  /** Resolves once no background task is left, those that others began included. */
  async idle(): Promise<void> {
    while (this.#tasks.size > 0) await Promise.all(this.#tasks);
  }

  announce(conversationId: string, change: Change = "stored"): void {
    this.#changes.emit(conversationId, change);
  }

  /** Gives the function that ends the listening. */
  listen(conversationId: string, listener: (change: Change) => void): () => void {
    this.#changes.on(conversationId, listener);
    return () => void this.#changes.off(conversationId, listener);
  }

  /** Resolves at the next announcement, or after `timeoutMs` for what other instances do. */
  nextChange(conversationId: string, timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        this.#changes.off(conversationId, done);
        resolve();
      };
      const timer = setTimeout(done, timeoutMs);
      this.#changes.on(conversationId, done);
    });
  }

  /** Gives the open `requests`, and then the tasks that are left, `graceMs` between them. */
  async close(graceMs: number, requests?: Promise<unknown>): Promise<void> {
    this.#closing.abort();
    const ended = Promise.resolve(requests).then(() => this.idle());
    await Promise.race([ended, sleep(graceMs, null, { ref: false })]);
    this.#abandoned.abort();
    await this.idle();
  }
}
