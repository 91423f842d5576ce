import { outsideRequests } from "../telemetry/request-context.ts";

export type Batching<Ask, Answer> = {
  /** Gives an answer for each, in order. If it rejects, so do they all. */
  run(asks: Ask[]): Promise<Answer[]>;
  /** How long a batch that is not full waits after the one before it began. */
  gapMs: number;
  most: number;
  /** What one counts for towards `most`. */
  sizeOf?(ask: Ask): number;
  atOnce?: number;
};

type Waiting<Ask, Answer> = PromiseWithResolvers<Answer> & { ask: Ask };

/** Has what is asked at about the same time share a call. When things are quiet, nothing waits. */
export class Batcher<Ask, Answer> {
  readonly #waiting: Waiting<Ask, Answer>[] = [];
  readonly #batching: Required<Batching<Ask, Answer>>;
  #size = 0;
  #running = 0;
  #startedAt = Number.NEGATIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;

  constructor(batching: Batching<Ask, Answer>) {
    this.#batching = { sizeOf: () => 1, atOnce: 1, ...batching };
  }

  /** The call that answers it begins after this one, so the answer is never older than the asking. */
  ask(ask: Ask): Promise<Answer> {
    const waiting = { ask, ...Promise.withResolvers<Answer>() };
    this.#waiting.push(waiting);
    this.#size += this.#batching.sizeOf(ask);
    this.#plan();
    return waiting.promise;
  }

  #plan(): void {
    const { gapMs, most, atOnce } = this.#batching;
    if (this.#timer || this.#waiting.length === 0 || this.#running >= atOnce) return;
    const waitMs = this.#size >= most ? 0 : Math.max(0, this.#startedAt + gapMs - performance.now());
    this.#timer = outsideRequests(() => setTimeout(() => void this.#runNext(), waitMs));
  }

  #takeBatch(): Waiting<Ask, Answer>[] {
    const { most, sizeOf } = this.#batching;
    let [count, size] = [0, 0];
    for (const { ask } of this.#waiting) {
      if (count > 0 && size + sizeOf(ask) > most) break;
      count++;
      size += sizeOf(ask);
    }
    this.#size -= size;
    return this.#waiting.splice(0, count);
  }

  async #runNext(): Promise<void> {
    const batch = this.#takeBatch();
    this.#timer = undefined;
    this.#startedAt = performance.now();
    this.#running++;
    this.#plan();
    try {
      const answers = await this.#batching.run(batch.map(({ ask }) => ask));
      for (const [index, { resolve }] of batch.entries()) resolve(answers[index] as Answer);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.#running--;
    this.#plan();
  }
}
