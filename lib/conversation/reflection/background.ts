import { Batcher } from "../../jobs/batcher.ts";
import { Slots } from "../../jobs/slots.ts";
import { EMBEDDING_BATCH, type Embedder, type Embedding } from "../../models/embedder.ts";
import { isServerOutage } from "../../models/failure.ts";
import type { Services } from "../services.ts";

/** What the jobs of one process share. */
export type Background = {
  /**
   * A job holds one while it computes or queries. Replies need none, so however many jobs there are, replies get
   * most of the pool and of each turn of the event loop.
   */
  slots: Slots;
  /** Takes up to `EMBEDDING_BATCH` texts. Those of several conversations share a call. */
  embed(texts: string[]): Promise<Embedding[]>;
  /** From inside a slot. Several conversations share a statement. */
  queueForModel(conversationId: string): Promise<void>;
};

const SHARE_OF_POOL = 0.4;
const MAX_SLOTS = 8;
const EMBED_EVERY_MS = 100;
const SERVER_CALLS_AT_ONCE = 4;
const QUEUEING = { gapMs: 100, most: 100 };

type Outcome = PromiseSettledResult<Embedding[]>;

/** One text that the embedder refuses must not count against the other conversations in its call. */
async function embedTogether(embedder: Embedder, asks: string[][]): Promise<Outcome[]> {
  try {
    const embeddings = await embedder.embed(asks.flat());
    const left = [...embeddings];
    return asks.map((texts) => ({ status: "fulfilled", value: left.splice(0, texts.length) }));
  } catch (error) {
    if (asks.length === 1 || isServerOutage(error)) throw error;
    return Promise.allSettled(asks.map((texts) => embedder.embed(texts)));
  }
}

export function openBackground({ settings, embedder, jobs }: Services): Background {
  const connections = settings.databaseUrl ? settings.databasePool : 1;
  const isServer = typeof settings.embedder === "object";
  const batcher = new Batcher<string[], Outcome>({
    run: (asks) => embedTogether(embedder, asks),
    most: EMBEDDING_BATCH,
    sizeOf: (texts) => texts.length,
    gapMs: isServer ? EMBED_EVERY_MS : 0,
    // A reply's message waits behind whatever the encoder has been given.
    atOnce: isServer ? SERVER_CALLS_AT_ONCE : 1,
  });
  const forModel = new Batcher<string, void>({
    run: (ids) => jobs.enqueueAll("reflect-with-model", ids).then(() => []),
    ...QUEUEING,
  });
  const slots = new Slots(Math.max(1, Math.min(MAX_SLOTS, Math.floor(connections * SHARE_OF_POOL))));
  return {
    slots,
    queueForModel: (conversationId) => slots.aside(() => forModel.ask(conversationId)),
    async embed(texts) {
      const outcome = await batcher.ask(texts);
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    },
  };
}
