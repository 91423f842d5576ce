import { addAbortListener, setMaxListeners } from "node:events";
import type { Pulse } from "../messages/pulse.ts";
import type { Services } from "./services.ts";

export type Timing = { pingEveryMs: number; lifetimeMs: number };

// Pings fall on these marks, so that those of many streams share their queries.
const PING_MARKS_MS = 250;

/** What has happened since the stream last looked. However much that is, it takes one reading to catch up. */
export class News {
  isStale = true;
  isPingDue = false;
  /** The process is stopping, and the stream stays only for the reply under way. */
  isClosing = false;
  isOver = false;
  polled: { pulse: Pulse; askedAt: number } | undefined;
  #arrival = Promise.withResolvers<void>();
  #ping: NodeJS.Timeout | undefined;
  readonly #endings: (() => void)[];

  constructor({ activity, lookout }: Services, conversationId: string, signal: AbortSignal, timing: Timing) {
    const end = (): void => this.end();
    const stayForReply = (): void => {
      setMaxListeners(0, activity.abandoned);
      this.#endings.push(addAbortListener(activity.abandoned, end)[Symbol.dispose]);
      this.#note({ isClosing: true });
    };
    const close = (): void => (activity.live.has(conversationId) ? stayForReply() : end());
    const lifetime = setTimeout(end, timing.lifetimeMs);
    this.#pingWithin(timing.pingEveryMs);
    this.#endings = [
      () => clearTimeout(lifetime),
      () => clearTimeout(this.#ping),
      activity.listen(conversationId, (change) => this.#note(change === "stored" ? { isStale: true } : {})),
      lookout.watch(conversationId, (pulse, askedAt) => this.#note({ polled: { pulse, askedAt } })),
      addAbortListener(signal, end)[Symbol.dispose],
      addAbortListener(activity.closing, close)[Symbol.dispose],
    ];
  }

  /** Up to half of it early, so that streams which began together drift apart. */
  #pingWithin(everyMs: number, earlyMs = (Math.random() * everyMs) / 2): void {
    const ms = everyMs - earlyMs;
    const pastMark = ms > PING_MARKS_MS ? (performance.now() + ms) % PING_MARKS_MS : 0;
    this.#ping = setTimeout(() => {
      this.#pingWithin(everyMs, Math.random() * everyMs * 0.05);
      // Some changes come with time alone, such as the end of a guard or of the session.
      this.#note({ isPingDue: true, isStale: true });
    }, ms - pastMark);
  }

  #note(news: Partial<Pick<News, "isStale" | "isPingDue" | "isClosing" | "isOver" | "polled">>): void {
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
