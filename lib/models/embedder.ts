import { hash } from "node:crypto";
import type { EmbeddingModelV4 } from "@ai-sdk/provider";
import { LRUCache } from "lru-cache";
import { MINUTE, SECOND } from "../config/clock.ts";
import type { Settings } from "../config/settings.ts";
import { reasonOf } from "../config/start-error.ts";
import { ENCODER_CHECKPOINT, shortName } from "./embedded/catalog.ts";
import { fetchCheckpoint } from "./embedded/download.ts";
import { type Encoder, loadEncoder } from "./embedded/encoder.ts";
import { serverEmbeddingModel } from "./server.ts";
import type { ModelStatus, Reporter } from "./status.ts";

/** Of length 1. Vectors are compared only with those of the same `embedder`. */
export type Embedding = { embedder: string; vector: number[] };

/** The smallest batch limit among hosted embedders. */
export const EMBEDDING_BATCH = 32;

// A call that hangs holds up a job, and a server that is working answers long before the encoder would.
const BACKGROUND_TIMEOUT = { server: 20 * SECOND, encoder: MINUTE };
const KEPT_AHEAD = { max: 256, ttl: 30 * SECOND, ttlAutopurge: true };
const RETRY_LOADING_AFTER = 10 * MINUTE;

const keyOf = (text: string): string => hash("sha256", text);

function normalise(vector: number[]): number[] {
  const length = Math.hypot(...vector);
  if (!(length > 0)) throw new Error("The embedder gave an empty vector.");
  return vector.map((value) => value / length);
}

const JOBS = {
  memory: { title: "Memory model", without: "Recall goes by words alone." },
  signals: { title: "Signals model", without: "Messages are read by their words alone." },
};

/** Chat never depends on it: while it is away, its job is done by words alone. */
export class Embedder {
  status: ModelStatus = { phase: "off" };
  /** Stored with each vector. Null when search by meaning is off. */
  readonly name: string | null;
  /** The size of its latest vector. */
  dimensions: number | undefined;
  /** Hears of each call to the model. */
  onEmbedded: (seconds: number, outcome: "ok" | "failed") => void = () => {};

  readonly #settings: Settings;
  readonly #reporter: Reporter;
  readonly #job: keyof typeof JOBS;
  #model: (EmbeddingModelV4 & Partial<Pick<Encoder, "dispose">>) | null = null;
  #closed = false;
  /** By the hash of the text. */
  readonly #ahead = new LRUCache<string, Promise<Embedding>>(KEPT_AHEAD);

  constructor(settings: Settings, reporter: Reporter, job: keyof typeof JOBS = "memory") {
    const source = settings.embedder;
    this.#settings = settings;
    this.#reporter = reporter;
    this.#job = job;
    if (source === "off") this.name = null;
    else this.name = source === "encoder" ? shortName(ENCODER_CHECKPOINT.repository) : source.model;
  }

  get isLoaded(): boolean {
    return this.#model !== null;
  }

  /** Never rejects. If the encoder cannot be had now, it is tried again later. */
  async load(): Promise<void> {
    const { name } = this;
    const source = this.#settings.embedder;
    if (name === null || this.#closed) return;
    const report = (status: ModelStatus): void => {
      this.status = status;
      this.#reporter.progress(status);
    };
    try {
      if (typeof source === "object") {
        this.#model = serverEmbeddingModel(source);
      } else {
        this.status = { phase: "loading", name };
        const path = await fetchCheckpoint(this.#settings, ENCODER_CHECKPOINT, report);
        report({ phase: "loading", name });
        this.#model = await loadEncoder(path, name);
      }
      this.status = { phase: "ready", name };
      this.#reporter.note(`${JOBS[this.#job].title}: ${name}.`);
    } catch (error) {
      this.status = { phase: "missing" };
      this.#reporter.note(
        `Could not get the ${this.#job} model ${name}: ${reasonOf(error)}. ${JOBS[this.#job].without}`,
      );
      setTimeout(() => void this.load(), RETRY_LOADING_AFTER).unref();
    }
  }

  /** For texts that a turn is about to ask for again. Their vectors are kept for some seconds, from before they come. */
  embedAhead(texts: string[], timeoutMs: number): Promise<Embedding[]> {
    const keys = texts.map(keyOf);
    const embeddings = this.#begin(texts, timeoutMs);
    for (const [at, key] of keys.entries()) {
      this.#ahead.set(key, embeddings[at]);
      embeddings[at]?.catch(() => this.#ahead.delete(key));
    }
    return Promise.all(embeddings);
  }

  /** Takes up to `EMBEDDING_BATCH` texts. */
  embed(texts: string[], timeoutMs?: number): Promise<Embedding[]> {
    const usual = BACKGROUND_TIMEOUT[this.#settings.embedder === "encoder" ? "encoder" : "server"];
    return Promise.all(this.#begin(texts, timeoutMs ?? usual));
  }

  /** One call, for those of the texts that are not kept. */
  #begin(texts: string[], timeoutMs: number): Promise<Embedding>[] {
    const kept = texts.map((text) => this.#ahead.get(keyOf(text)));
    const missing = texts.filter((_, at) => !kept[at]);
    const vectors = missing.length > 0 ? this.#call(missing, timeoutMs) : Promise.resolve([]);
    const embedder = this.name ?? "";
    return texts.map(
      (text, at) =>
        kept[at] ?? vectors.then((all) => ({ embedder, vector: all[missing.indexOf(text)] ?? [] })),
    );
  }

  async #call(values: string[], timeoutMs: number): Promise<number[][]> {
    if (!this.#model || this.name === null) throw new Error("The embedder is not loaded.");
    const startedAt = performance.now();
    const abortSignal = AbortSignal.timeout(timeoutMs);
    const timedOut = Promise.withResolvers<never>();
    const giveUp = (): void => timedOut.reject(abortSignal.reason);
    abortSignal.addEventListener("abort", giveUp);
    try {
      // Raced as well, because the embedded encoder cannot be interrupted while it waits for a thread.
      const { embeddings } = await Promise.race([
        this.#model.doEmbed({ values, abortSignal }),
        timedOut.promise,
      ]);
      if (embeddings.length !== values.length)
        throw new Error(`The embedder gave ${embeddings.length} vectors for ${values.length} texts.`);
      const vectors = embeddings.map(normalise);
      this.dimensions = vectors[0]?.length;
      this.status = { phase: "ready", name: this.name };
      this.onEmbedded((performance.now() - startedAt) / SECOND, "ok");
      return vectors;
    } catch (error) {
      this.status = { phase: "missing" };
      this.onEmbedded((performance.now() - startedAt) / SECOND, "failed");
      throw error;
    } finally {
      abortSignal.removeEventListener("abort", giveUp);
    }
  }

  /** Tells an outage from a text that the embedder cannot take. */
  isWorking(): Promise<boolean> {
    return this.embed(["hello"]).then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#model?.dispose?.();
  }
}
