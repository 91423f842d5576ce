import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../config/clock.ts";
import type { Services } from "../conversation/services.ts";
import { SERVERLESS_IDLE } from "../db/server.ts";
import { underLease } from "./lease.ts";
import type { Task } from "./tasks.ts";

/** Nothing new begins after this, which leaves a minute of a function's 300 seconds to finish in. */
const TIME_TO_BEGIN = 240 * SECOND;
const PAUSE = 2 * SECOND;

/** The schedule and the jobs, for a host that freezes the process whenever no request is waiting on it. */
export class Errands {
  readonly #services: Services;
  readonly #tasks: Task[];
  readonly #triedAt = new Map<Task, number>();
  #round: Promise<void> | null = null;

  constructor(services: Services, tasks: Task[]) {
    this.#services = services;
    this.#tasks = tasks;
  }

  /** Works beside a request, and after it until nothing is left. The host must be told to wait for this. */
  async accompany(requestEnded: Promise<void>): Promise<void> {
    const until = Date.now() + TIME_TO_BEGIN;
    const ended = requestEnded.then(() => true);
    // A long request, like an open chat, is also when someone is waiting for a stuck reply.
    while (Date.now() < until && !(await Promise.race([ended, sleep(PAUSE, false)])))
      await this.#shareRound(until);
    await ended;
    // One that is under way may be past what this request has left to do.
    await this.#round;
    await this.#shareRound(until);
    await sleep(SERVERLESS_IDLE + 100);
  }

  /** For the cron: every task that is due, the long ones too. Gives the names of those that failed. */
  async runAll(): Promise<string[]> {
    const until = Date.now() + TIME_TO_BEGIN;
    const failed = await this.#runDue(this.#tasks);
    await this.#finishWork(until);
    return failed;
  }

  #shareRound(until: number): Promise<void> {
    this.#round ??= this.#runDue(this.#tasks.filter(({ long }) => !long))
      .then(() => this.#finishWork(until))
      .catch((error) => this.#services.log.error({ error }, "work after a request failed"))
      .finally(() => {
        this.#round = null;
      });
    return this.#round;
  }

  async #finishWork(until: number): Promise<void> {
    const { activity, jobs, mail } = this.#services;
    await activity.idle();
    await Promise.all([jobs.drain(until), mail?.drain()]);
    await activity.idle();
  }

  async #runDue(tasks: Task[]): Promise<string[]> {
    const failed: string[] = [];
    for (const task of tasks) {
      const { name, every, once, run } = task;
      if (Date.now() - (this.#triedAt.get(task) ?? 0) < every) continue;
      this.#triedAt.set(task, Date.now());
      await (once ? underLease(this.#services, name, every, run) : run()).catch((error) => {
        this.#services.log.error({ error }, `${name} failed`);
        failed.push(name);
      });
    }
    return failed;
  }
}
