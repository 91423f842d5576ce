import { hash } from "node:crypto";
import { appendFileSync, mkdirSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE } from "../../lib/config/clock.ts";
import { reasonOf } from "../../lib/config/start-error.ts";
import { type Random, seededRandom } from "../signals/random.ts";

export type Options = { seed: number; users: number; kills: number; postgresBin?: string; logs?: string };

/** One run of one scenario: its dice, its findings, and all that has to be cleared away after it. */
export class Trial {
  readonly options: Options;
  readonly signal: AbortSignal;
  readonly violations: string[] = [];
  readonly #name: string;
  readonly #cleanUps: (() => unknown)[] = [];

  constructor(name: string, options: Options, signal: AbortSignal) {
    this.#name = name;
    this.options = options;
    this.signal = signal;
    if (options.logs) mkdirSync(options.logs, { recursive: true });
  }

  /** Each user of chance has its own, so that its draws do not depend on when the others make theirs. */
  dice(purpose: string): Random {
    const text = `${this.options.seed} ${this.#name} ${purpose}`;
    return seededRandom(hash("sha256", text, "buffer").readInt32BE());
  }

  say(news: string): void {
    console.error(`${new Date().toISOString().slice(11, 19)} ${this.#name}: ${news}`);
    this.record("the script", news);
  }

  record(source: string, text: string): void {
    const { logs } = this.options;
    if (logs)
      appendFileSync(join(logs, `${this.#name}.log`), `${text.trim().replace(/^/gm, `${source}: `)}\n`);
  }

  sleep(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.signal });
  }

  /** Throws if it takes longer than anything should, even on a busy machine. */
  async until(what: string, isSo: () => unknown, everyMs = 50): Promise<void> {
    const deadline = performance.now() + 4 * MINUTE;
    while (!(await isSo())) {
      if (performance.now() > deadline) throw new Error(`Waited in vain until ${what}.`);
      await this.sleep(everyMs);
    }
  }

  async folder(): Promise<string> {
    const path = await mkdtemp(join(tmpdir(), "perto-faults-"));
    this.afterwards(() => rm(path, { recursive: true, force: true }));
    return path;
  }

  afterwards(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp);
  }

  /** Last first, so that a process ends before its disk goes. */
  async end(): Promise<void> {
    for (let cleanUp = this.#cleanUps.pop(); cleanUp; cleanUp = this.#cleanUps.pop()) {
      try {
        await cleanUp();
      } catch (error) {
        this.violations.push(`the clean-up failed: ${reasonOf(error)}`);
      }
    }
  }
}

export const between = (random: Random, least: number, most: number): number =>
  least + random() * (most - least);

export const oneOf = <T>(random: Random, items: readonly T[]): T =>
  items[Math.floor(random() * items.length)] as T;
