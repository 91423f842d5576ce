import { reasonOf } from "../../lib/config/start-error.ts";
import { Client } from "./client.ts";
import type { Install } from "./install.ts";
import { between, type Trial } from "./trial.ts";

const GIVES_UP = 0.15;
const PAUSE_MS = [100, 900] as const;
// More than would fit in one prompt, and more than a person sends to someone who is silent.
const MOST_IN_A_ROW = 8;

/** Users who keep writing, whatever happens to the servers. */
export class Traffic {
  readonly clients: Client[];
  readonly #trial: Trial;
  #running: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  private constructor(trial: Trial, clients: Client[]) {
    this.#trial = trial;
    this.clients = clients;
    trial.afterwards(() => void this.stop());
  }

  static async signUp(trial: Trial, { urls }: Install): Promise<Traffic> {
    const clients = Array.from(
      { length: trial.options.users },
      (_, number) => new Client(trial, urls, number),
    );
    await Promise.all(clients.map((client) => client.signUp()));
    return new Traffic(trial, clients);
  }

  get answered(): number {
    return this.clients.flatMap(({ ledger }) => ledger).filter(({ reply }) => reply).length;
  }

  refusals(code: string): number {
    return this.clients.flatMap(({ refusals }) => refusals).filter((each) => each.code === code).length;
  }

  start(): void {
    const all = this.clients.map((client, number) =>
      this.#chat(client, number).catch((error) =>
        this.#trial.violations.push(`a client broke: ${reasonOf(error)}`),
      ),
    );
    this.#running = Promise.all(all);
  }

  /** Waits until more replies have come through, by default about one for each user. */
  flows(replies = this.clients.length): Promise<void> {
    const enough = this.answered + replies;
    return this.#trial.until("replies come through", () => this.answered >= enough);
  }

  /** Nobody retries any more, so whatever is left is left to the servers. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#running;
  }

  async #chat(client: Client, number: number): Promise<void> {
    const [habits, pauses] = [
      this.#trial.dice(`habits of ${number}`),
      this.#trial.dice(`pauses of ${number}`),
    ];
    const pause = (): Promise<void> => this.#trial.sleep(between(pauses, ...PAUSE_MS));
    while (!this.#isStopped) {
      const entry = client.write();
      const waitsForHer = client.ledger.length % MOST_IN_A_ROW === 0;
      const givesUp = habits() < GIVES_UP && !waitsForHer;
      const style = waitsForHer && client.style === "browser" ? "stream" : client.style;
      while (!(await client.send(entry, style)) && !givesUp) {
        await pause();
        if (this.#isStopped) return;
      }
      await pause();
    }
  }
}
