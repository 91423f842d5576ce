import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../config/clock.ts";
import type { MailSettings } from "../config/mail-settings.ts";
import type { Log } from "../telemetry/log.ts";
import { describeFailure } from "./failure.ts";
import { checkServer, type Mail, submit } from "./smtp.ts";

const DEADLINE = 30 * SECOND;
const SHUTDOWN_GRACE = SECOND;
const PAUSE_MS = { least: 50, most: 500 };

/** Mail is not stored, since it may hold a link that opens an account. What fails is logged and dropped. */
export class Mailer {
  readonly #settings: MailSettings;
  readonly #log: Log;
  readonly #posted = new Set<Promise<void>>();
  readonly #closed = new AbortController();

  constructor(settings: MailSettings, log: Log) {
    this.#settings = settings;
    this.#log = log;
  }

  #deadline(): AbortSignal {
    return AbortSignal.any([this.#closed.signal, AbortSignal.timeout(DEADLINE)]);
  }

  /** Only logs, since the chat must not depend on the mail server. */
  async check(): Promise<void> {
    await checkServer(this.#settings, this.#deadline()).catch((error) => {
      if (!this.#closed.signal.aborted) this.#log.error(describeFailure(error), "mail cannot be sent");
    });
  }

  /** Resolves once the server has taken the mail. A failure is logged here, and thrown. */
  async send(mail: Mail): Promise<void> {
    await submit(this.#settings, mail, this.#deadline()).catch((error) => {
      this.#log.error(describeFailure(error), "a mail was not sent");
      throw error;
    });
  }

  /**
   * Returns at once. `write` runs after a random pause, so that neither this request's timing nor the next
   * one's shows whether there was anything to send.
   */
  post(write: () => Promise<Mail | null>): void {
    if (this.#closed.signal.aborted) return;
    const task = sleep(randomInt(PAUSE_MS.least, PAUSE_MS.most))
      .then(write)
      .then(
        (mail) => (mail ? this.send(mail).catch(() => {}) : undefined),
        (error) => this.#log.error({ error }, "a mail was not written"),
      )
      .finally(() => this.#posted.delete(task));
    this.#posted.add(task);
  }

  /** Resolves when all that was posted so far has been sent or has failed. */
  async drain(): Promise<void> {
    await Promise.all(this.#posted);
  }

  async close(): Promise<void> {
    await Promise.race([this.drain(), sleep(SHUTDOWN_GRACE, null, { ref: false })]);
    this.#closed.abort();
    await this.drain();
  }
}
