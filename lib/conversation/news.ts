import { addAbortListener } from "node:events";
import type { Pulse } from "../messages/pulse.ts";
import type { Services } from "./services.ts";

export type Timing = { pingEveryMs: number; lifetimeMs: number };

/** What has happened since the stream last looked. However much that is, it takes one reading to catch up. */
export class News {
  isStale = true;
  isPingDue = false;
  isOver = false;
  polled: { pulse: Pulse; askedAt: number } | undefined;
  #arrival = Promise.withResolvers<void>();
  readonly #endings: (() => void)[];

  constructor({ activity, lookout }: Services, conversationId: string, signal: AbortSignal, timing: Timing) {
    const end = (): void => this.end();
    const lifetime = setTimeout(end, timing.lifetimeMs);
    // Some changes come with time alone, such as the end of a guard or of the session.
    const pings = setInterval(() => this.#note({ isPingDue: true, isStale: true }), timing.pingEveryMs);
    const signals = [signal, activity.closing];
    this.#endings = [
      () => clearTimeout(lifetime),
      () => clearInterval(pings),
      activity.listen(conversationId, (change) => this.#note(change === "stored" ? { isStale: true } : {})),
      lookout.watch(conversationId, (pulse, askedAt) => this.#note({ polled: { pulse, askedAt } })),
      ...signals.map((each) => addAbortListener(each, end)[Symbol.dispose]),
    ];
  }

  #note(news: Partial<Pick<News, "isStale" | "isPingDue" | "isOver" | "polled">>): void {
    Object.assign(this, news);
    this.#arrival.resolve();
  }

  /** Resolves once there has been news since it last did. */
  async next(): Promise<void> {
    await this.#arrival.promise;
    this.#arrival = Promise.withResolvers();
  }

  end(): void {
    for (const ending of this.#endings.splice(0)) ending();
    this.#note({ isOver: true });
  }
}
