import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "../config/clock.ts";
import { type ChatSource, type EmbeddedModel, type ServerModel, STARTER } from "../config/model-settings.ts";
import { Problem } from "../config/problem.ts";
import type { Settings } from "../config/settings.ts";
import { reasonOf } from "../config/start-error.ts";
import { DEFAULT_CHAT_MODEL, STARTER_CHECKPOINT, shortName } from "./embedded/catalog.ts";
import { loadChatModel } from "./embedded/chat.ts";
import { fetchCheckpoint, fetchGguf } from "./embedded/download.ts";
import { serverChatModel } from "./server.ts";
import type { ModelStatus, Reporter } from "./status.ts";
import type { ChatModel } from "./stream-chat.ts";

const SERVER_TIMEOUT = MINUTE;
// On a CPU, reading a cold prompt takes minutes, and replies queue behind each other.
const EMBEDDED_TIMEOUT = 5 * MINUTE;
// Enough to load a model that is on disk, as after a restart.
const WAIT_FOR_LOADING = 20 * SECOND;

const RETRY_AFTER = 5 * MINUTE;

type Loaded = ChatModel & { dispose?(): Promise<void> };

export function serverChat(server: ServerModel, settings: Pick<Settings, "modelTimeoutMs">): ChatModel {
  return { model: serverChatModel(server), timeoutMs: settings.modelTimeoutMs ?? SERVER_TIMEOUT };
}

/** The main chat model, which may take long to arrive, and the fallbacks behind it. */
export class ChatModels {
  status: ModelStatus = { phase: "missing" };
  /** Of the model that is answering now. */
  source: ChatSource | null = null;
  /** Why the last model could not be had. It may name a path, so it is for the admin only. */
  failure: string | null = null;

  readonly #settings: Settings;
  readonly #reporter: Reporter;
  readonly #fallbacks: ChatModel[];
  #main: Loaded | null = null;
  #choice = new AbortController();
  #settled = Promise.resolve(false);

  constructor(settings: Settings, reporter: Reporter) {
    this.#settings = settings;
    this.#reporter = reporter;
    this.#fallbacks = settings.fallbacks.map((server) => serverChat(server, settings));
  }

  get isStarter(): boolean {
    return this.source?.kind === "embedded" && this.source.address === STARTER;
  }

  get canServe(): boolean {
    return this.#main !== null || this.#fallbacks.length > 0;
  }

  /** Switches model, and says whether it could. The one in use goes on answering until the new one is ready. */
  use(source: ChatSource | null): Promise<boolean> {
    this.#choice.abort();
    this.#choice = new AbortController();
    this.failure = null;
    if (source?.kind !== "server") {
      this.#settled = this.#loadEmbedded(source, this.#choice.signal);
      return this.#settled;
    }
    this.#reporter.note(`Chat model: ${source.model}, at ${new URL(source.baseUrl).host}.`);
    this.#install(serverChat(source, this.#settings), source);
    return Promise.resolve(true);
  }

  /** The models to try, in order. */
  async chain(): Promise<ChatModel[]> {
    if (!this.canServe) await Promise.race([this.#settled, sleep(WAIT_FOR_LOADING, null, { ref: false })]);
    if (!this.canServe)
      throw new Problem(this.status.phase === "missing" ? "model_missing" : "model_loading");
    return this.#main ? [this.#main, ...this.#fallbacks] : this.#fallbacks;
  }

  async close(): Promise<void> {
    this.#choice.abort();
    await this.#main?.dispose?.();
  }

  #install(chat: Loaded, source: ChatSource): void {
    void this.#main?.dispose?.();
    this.#main = chat;
    this.source = source;
    this.status = { phase: "ready", name: chat.model.modelId };
  }

  async #loadEmbedded(source: EmbeddedModel | null, signal: AbortSignal): Promise<boolean> {
    for (const address of source ? [source.address] : [DEFAULT_CHAT_MODEL, STARTER]) {
      const name = shortName(address === STARTER ? STARTER_CHECKPOINT.repository : address);
      try {
        const chat = await this.#load(address, name, signal);
        if (signal.aborted) await chat.dispose?.();
        signal.throwIfAborted();
        this.#install(chat, { kind: "embedded", address });
        this.#reporter.note(
          address === STARTER
            ? `Chat model: ${name}, the starter. It is tiny, speaks only English and often makes no sense. Choose a better one at ${this.#settings.url}/setup or with PERTO_CHAT_MODEL.`
            : `Chat model: ${name}, running on this computer.`,
        );
        return true;
      } catch (error) {
        if (signal.aborted) return false;
        this.failure = `${name}: ${reasonOf(error)}`;
        this.#reporter.note(`Could not get the chat model ${this.failure}`);
      }
    }
    this.status = this.#main ? { phase: "ready", name: this.#main.model.modelId } : { phase: "missing" };
    if (this.#main) return false;
    const advice = this.#settings.chat
      ? "Check PERTO_CHAT_MODEL."
      : `Choose one at ${this.#settings.url}/setup.`;
    this.#reporter.note(`There is no chat model. ${advice}`);
    // The network may come back.
    setTimeout(() => signal.aborted || this.use(source), RETRY_AFTER).unref();
    return false;
  }

  async #load(address: string, name: string, signal: AbortSignal): Promise<Loaded> {
    const report = (status: ModelStatus): void => {
      if (signal.aborted) return;
      this.status = status;
      this.#reporter.progress(status);
    };
    this.status = { phase: "loading", name };
    let path = address;
    if (address === STARTER) path = await fetchCheckpoint(this.#settings, STARTER_CHECKPOINT, report);
    if (address.startsWith("hf:")) path = await fetchGguf(this.#settings, address, report, signal);
    signal.throwIfAborted();
    report({ phase: "loading", name });
    const model = await loadChatModel(path, name, this.#settings.contextTokens);
    return { model, timeoutMs: this.#settings.modelTimeoutMs ?? EMBEDDED_TIMEOUT, dispose: model.dispose };
  }
}
