import { isDatabaseOutage } from "../../db/outage.ts";
import type { Db } from "../../db/tables.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { lockConversation, type Message } from "../../messages/log.ts";
import type { Embedding } from "../../models/embedder.ts";
import { isServerOutage } from "../../models/failure.ts";
import type { Services } from "../services.ts";
import type { Background } from "./background.ts";
import { type Move, moveCursors } from "./cursors.ts";
import type { Progress } from "./progress.ts";

/**
 * A stretch of the log, after `afterSeq` and up to `lastSeq`. After a deletion it may hold no message.
 * `isNew` when the step has never read any of it, and so has nothing there to replace.
 */
export type Span = {
  afterSeq: number;
  lastSeq: number;
  messages: Message[];
  endsLog: boolean;
  isNew: boolean;
};

export type Write = (trx: Db) => Promise<unknown>;

export type ReflectionStep = {
  /** Names its cursor. A new name starts again from the first message. */
  name: string;
  batch: number;
  /** False during an outage, which is waited out and never counted against a message. */
  isAvailable?(): Promise<boolean>;
  /** Does the slow part with no transaction open. The write, if any, replaces whatever the span gave before. */
  prepare(pass: Pass, span: Span): Promise<Write | null>;
};

type Prepared = { step: ReflectionStep; span: Span; move: Move; write: Write | null };

export const MAX_FAILURES = 3;

// Past this, what the other steps found is stored without waiting for the embedder.
const EMBEDDER_PATIENCE_MS = 500;

function endsWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const end = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    work.then(end, end);
  });
}

/** Takes steps one batch further each, from one reading, and as a rule in one transaction. It holds a slot. */
export class Pass {
  readonly services: Services;
  readonly conversation: Conversation;
  readonly progress: Progress;
  /** By message id: those made in this pass, which may not be stored yet. */
  readonly vectors = new Map<string, Embedding[]>();
  /** What the steps have found, which leaves work for later. */
  readonly found = { claims: false, forModel: false };
  readonly #background: Background;
  readonly #prepared: Prepared[] = [];
  #hasMore = false;

  constructor(services: Services, conversation: Conversation, progress: Progress, background: Background) {
    this.services = services;
    this.conversation = conversation;
    this.progress = progress;
    this.#background = background;
  }

  /** True when a step has more that it could do now. */
  async run(steps: ReflectionStep[]): Promise<boolean> {
    for (const step of steps) if (!this.services.activity.closing.aborted) await this.#prepare(step);
    await this.#storePrepared();
    return this.#hasMore;
  }

  async embed(texts: string[]): Promise<Embedding[]> {
    const { slots, embed } = this.#background;
    const embeddings = embed(texts);
    if (await slots.aside(() => endsWithin(embeddings, EMBEDDER_PATIENCE_MS))) return embeddings;
    await this.#storePrepared();
    return slots.aside(() => embeddings);
  }

  async #prepare(step: ReflectionStep): Promise<void> {
    const { progress } = this;
    const cursor = progress.cursorOf(step.name);
    if (cursor.seq >= progress.lastSeq) return;
    // After a failure it goes one message at a time, to find the one at fault.
    const size = cursor.failures > 0 ? 1 : step.batch;
    const found = await progress.excerpt.after(cursor.seq, size + 1);
    const messages = found.slice(0, size).filter(({ seq }) => seq <= progress.lastSeq);
    const endsLog = (found[size]?.seq ?? Number.POSITIVE_INFINITY) > progress.lastSeq;
    // The log may end in an event and not a message.
    const lastSeq = endsLog ? progress.lastSeq : (messages.at(-1)?.seq ?? progress.lastSeq);
    const span = { afterSeq: cursor.seq, lastSeq, messages, endsLog, isNew: cursor.seq >= cursor.newAfter };
    const newAfter = Math.max(cursor.newAfter, lastSeq);
    const move = { step: step.name, from: cursor.seq, seq: lastSeq, failures: 0, newAfter, skipped: false };
    try {
      const write = await step.prepare(this, span);
      this.#prepared.push({ step, span, move, write });
    } catch (error) {
      await this.#storePrepared();
      await this.#countFailure({ step, span, move, write: null }, error);
    }
  }

  /** What an undo or another worker has overtaken is void, and is done again. */
  async #commit(all: Prepared[]): Promise<void> {
    const { services, conversation, progress } = this;
    const moves = all.map(({ move }) => move);
    const moved = await services.db.transaction().execute(async (trx) => {
      if ((await lockConversation(trx, conversation.id))?.revision !== progress.revision) return 0;
      const steps = await moveCursors(trx, conversation.id, moves);
      for (const { step, write } of all) if (steps.has(step.name)) await write?.(trx);
      return steps.size;
    });
    if (moved < all.length) this.#hasMore = true;
  }

  async #store(all: Prepared[]): Promise<void> {
    const [first, second] = all;
    if (!first) return;
    try {
      await this.#commit(all);
      if (all.some(({ span }) => !span.endsLog)) this.#hasMore = true;
    } catch (error) {
      if (!second) return this.#countFailure(first, error);
      if (isDatabaseOutage(error)) throw error;
      // Each alone, so that only the one at fault is held back.
      for (const each of all) await this.#store([each]);
    }
  }

  #storePrepared(): Promise<void> {
    return this.#store(this.#prepared.splice(0));
  }

  async #countFailure({ step, span, move }: Prepared, error: unknown): Promise<void> {
    if (isDatabaseOutage(error)) throw error;
    if (isServerOutage(error)) return;
    if (step.isAvailable && !(await this.#background.slots.aside(step.isAvailable))) return;
    const failures = this.progress.cursorOf(step.name).failures + 1;
    const givesUp = failures >= MAX_FAILURES;
    const seq = span.messages.at(-1)?.seq ?? span.lastSeq;
    this.services.log.warn(
      { error, conversationId: this.conversation.id, step: step.name, seq },
      givesUp ? "skipped a message" : "a reflection step failed",
    );
    const failed = givesUp ? { ...move, seq, skipped: true } : { ...move, seq: move.from, failures };
    await this.#commit([{ step, span, move: failed, write: null }]);
    if (givesUp) this.#hasMore = true;
  }
}
