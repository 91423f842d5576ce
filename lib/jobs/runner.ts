import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../config/clock.ts";
import type { Log } from "../telemetry/log.ts";

export type Job = { id: string; conversationId: string };

/** One queue, as a runner uses it. Each call is one query. */
export type Source = {
  take(most: number): Promise<Job[]>;
  remove(ids: string[]): Promise<unknown>;
  /** Marks these as alive, and removes the jobs of processes that have died. */
  keepAlive(ids: string[]): Promise<unknown>;
};

/** `run` must not reject. `atOnce` is asked again each time, since it may depend on the model. */
export type Handler = { run(conversationId: string): Promise<void>; atOnce(): number };

const POLL_EVERY = SECOND;
const KEEP_ALIVE_EVERY = 3 * SECOND;
// The busier the queue, the longer the pause between two rounds, and the more jobs share each query.
const PAUSE_MS = { least: 10, perJob: 40, most: 250 };

/** Runs one queue's jobs side by side. A slow job takes one place and holds up no other. */
export class Runner {
  readonly #running = new Map<string, Promise<void>>();
  readonly #ended = new Set<string>();
  readonly #source: Source;
  readonly #handler: Handler;
  readonly #log: Log;
  #news = Promise.withResolvers<void>();
  #round: Promise<unknown> = Promise.resolve();
  #keptAliveAt = Number.NEGATIVE_INFINITY;
  #isStopped = false;

  constructor(source: Source, handler: Handler, log: Log) {
    this.#source = source;
    this.#handler = handler;
    this.#log = log;
  }

  /** Whether a job is running, or has ended and may have another waiting behind it. */
  get isBusy(): boolean {
    return this.#running.size + this.#ended.size > 0;
  }

  wake(): void {
    this.#news.resolve();
  }

  /** Resolves at a wake, at the end of a job, or when it is time to look for what other processes queued. */
  async nextNews(): Promise<void> {
    const timer = setTimeout(this.#news.resolve, POLL_EVERY);
    await this.#news.promise;
    clearTimeout(timer);
  }

  /** Clears away the jobs that have ended and starts others. Gives how many it started. */
  round(takesMore = true): Promise<number> {
    const round = this.#round.then(() => this.#exchange(takesMore));
    this.#round = round.catch(() => {});
    return round;
  }

  async #exchange(takesMore: boolean): Promise<number> {
    this.#news.resolve();
    this.#news = Promise.withResolvers();
    const ended = [...this.#ended];
    if (ended.length > 0) await this.#source.remove(ended);
    for (const id of ended) this.#ended.delete(id);
    if (performance.now() - this.#keptAliveAt >= KEEP_ALIVE_EVERY) {
      await this.#source.keepAlive([...this.#running.keys()]);
      this.#keptAliveAt = performance.now();
    }
    const room = takesMore && !this.#isStopped ? this.#handler.atOnce() - this.#running.size : 0;
    const jobs = room > 0 ? await this.#source.take(room) : [];
    for (const job of jobs) this.#running.set(job.id, this.#run(job));
    return jobs.length;
  }

  async #run({ id, conversationId }: Job): Promise<void> {
    await this.#handler.run(conversationId);
    this.#running.delete(id);
    this.#ended.add(id);
    this.wake();
  }

  async poll(): Promise<void> {
    while (!this.#isStopped) {
      const started = await this.round().catch((error) => {
        this.#log.error({ error }, "the job queue failed");
        return 0;
      });
      await sleep(Math.min(PAUSE_MS.most, PAUSE_MS.least + started * PAUSE_MS.perJob));
      if (!this.#isStopped) await this.nextNews();
    }
  }

  /** Takes no more jobs, and resolves when those under way have ended. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.wake();
    await this.#round;
    await Promise.all(this.#running.values());
    // With the database down, they are removed later as the jobs of a dead process.
    if (this.isBusy) await this.round(false).catch(() => {});
  }
}
