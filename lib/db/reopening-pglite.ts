import { setTimeout as sleep } from "node:timers/promises";
import { PGlite, type PGliteOptions, type Transaction } from "@electric-sql/pglite";
import { SECOND } from "../config/clock.ts";
import { reasonOf, StartError } from "../config/start-error.ts";
import type { Log } from "../telemetry/log.ts";
import { databaseAway } from "./outage.ts";

// Postgres indents the further lines of a message, so no quoted text can pass for this.
const LAST_WORDS = /^(?:\S+ \S+ \S+ \[\d+\] (?:PANIC|FATAL): +(.*)|(Aborted\(.*))/;
const FIRST_PAUSE = SECOND;
// Each try replays the log, and holds up the process meanwhile.
const LONGEST_PAUSE = 15 * SECOND;

type Fate = { cause?: string };

/** PGlite swallows the end of its Postgres and goes on calling into what is left, which soon spins for ever. */
class MortalPGlite extends PGlite {
  readonly #fate: Fate;

  constructor(folder: string, options: PGliteOptions, fate: Fate, onDeath: () => void) {
    super(folder, {
      ...options,
      onStderr(line) {
        const words = LAST_WORDS.exec(line);
        if (!words || fate.cause !== undefined) return false;
        fate.cause = words[1] ?? words[2];
        onDeath();
        return false;
      },
    });
    this.#fate = fate;
  }

  override execProtocolRawSync(message: Uint8Array): Uint8Array {
    this.#requireLife();
    const answer = super.execProtocolRawSync(message);
    this.#requireLife();
    return answer;
  }

  /** As if its process had been killed: `close` would run Postgres again, and write what it holds. */
  abandon(): void {
    for (const stream of this.mod?.FS.streams ?? []) if (stream) this.mod?.FS.close(stream);
  }

  #requireLife(): void {
    if (this.#fate.cause !== undefined) throw databaseAway("The embedded database has stopped.");
  }
}

/**
 * Does for the embedded database what Postgres's own supervisor does. When it stops, as on a full disk, queries
 * fail as an outage until it has been opened again and has recovered from its log.
 */
export class ReopeningPGlite {
  // What Kysely asks before its first query.
  readonly ready = true;
  readonly waitReady = Promise.resolve();
  readonly #folder: string;
  readonly #options: PGliteOptions;
  readonly #log: Log;
  readonly #closing = new AbortController();
  #current: MortalPGlite | undefined;
  #reopening: Promise<void> | undefined;

  private constructor(folder: string, options: PGliteOptions, log: Log) {
    this.#folder = folder;
    this.#options = options;
    this.#log = log;
  }

  /** A setting that must outlast a reopening belongs in `options.startParams`. */
  static async open(folder: string, options: PGliteOptions, log: Log): Promise<ReopeningPGlite> {
    const pglite = new ReopeningPGlite(folder, options, log);
    await pglite.#start();
    return pglite;
  }

  get closed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** The instance that is running now, which is not to be kept. */
  get current(): PGlite {
    if (!this.#current) throw databaseAway("The embedded database is not open.");
    return this.#current;
  }

  readonly query: PGlite["query"] = async (text, values, options) =>
    this.current.query(text, values, options);

  readonly exec: PGlite["exec"] = async (text, options) => this.current.exec(text, options);

  async transaction<T>(work: (trx: Pick<Transaction, "query" | "rollback">) => Promise<T>): Promise<T> {
    let hasBegun = false;
    try {
      return await this.current.transaction((trx) => {
        hasBegun = true;
        return work(trx);
      });
    } catch (error) {
      // Kysely would wait for ever, with its only connection, for a transaction that does not begin.
      const refuse = (): Promise<never> => Promise.reject(error);
      if (!hasBegun) await work({ query: refuse, rollback: refuse });
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#reopening;
    await this.#current?.close();
  }

  async #start(): Promise<void> {
    const fate: Fate = {};
    const pglite: MortalPGlite = new MortalPGlite(this.#folder, this.#options, fate, () => {
      if (this.#current !== pglite || this.closed) return;
      this.#current = undefined;
      this.#reopening = this.#reopen(pglite, fate);
    });
    try {
      await pglite.waitReady;
    } catch (error) {
      pglite.abandon();
      throw new StartError(
        `The embedded database in ${this.#folder} does not open: ${fate.cause ?? reasonOf(error)}.`,
      );
    }
    this.#current = pglite;
  }

  async #reopen(dead: MortalPGlite, fate: Fate): Promise<void> {
    // Postgres's words go no further, as they could quote a row.
    const isDiskFull = (words = ""): boolean => /No space left|quota exceeded/i.test(words);
    this.#log.error({ diskFull: isDiskFull(fate.cause) }, "the embedded database stopped");
    // It is still on the stack.
    await sleep(0);
    dead.abandon();
    for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      await sleep(pause, null, { signal: this.#closing.signal }).catch(() => {});
      if (this.closed) return;
      try {
        await this.#start();
        return this.#log.warn("the embedded database is open again");
      } catch (error) {
        this.#log.error({ diskFull: isDiskFull(reasonOf(error)) }, "the embedded database does not open yet");
      }
    }
  }
}
