import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { SECOND } from "../../lib/config/clock.ts";
import type { Trial } from "./trial.ts";

export type Program = {
  name: string;
  command: [string, ...string[]];
  env: Record<string, string | undefined>;
  /** What it prints once it serves. */
  ready: RegExp;
  /** Ends it at once, with every process of its own. */
  haltWith: NodeJS.Signals;
  user?: { uid: number; gid: number };
};

const RESTART_AFTER = SECOND;
const KEPT_OUTPUT = 200_000;

/** A process under what any supervisor does: if it ends by itself, it is started again a second later. */
export class Supervised {
  /** The last words of each run that ended by itself. */
  readonly exits: string[] = [];
  /** The end of what this run has printed. */
  output = "";
  isReady = false;
  /** How long its latest whole start took. */
  startMs = 0;
  readonly #trial: Trial;
  readonly #program: Program;
  #child: ChildProcess | undefined;
  #restart: NodeJS.Timeout | undefined;

  constructor(trial: Trial, program: Program) {
    this.#trial = trial;
    this.#program = program;
    trial.afterwards(() => this.stop(program.haltWith));
  }

  get name(): string {
    return this.#program.name;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  start(): void {
    this.#trial.signal.throwIfAborted();
    const { command, env, ready, user } = this.#program;
    const began = performance.now();
    // Perto stops when the channel closes, so it does not outlive even a script that is killed.
    const child = spawn(command[0], command.slice(1), {
      env: env as NodeJS.ProcessEnv,
      ...user,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    this.#child = child;
    this.output = "";
    const collect = (chunk: Buffer | Error): void => {
      this.#trial.record(this.name, `${chunk}`);
      if (this.#child !== child) return;
      this.output = (this.output + chunk).slice(-KEPT_OUTPUT);
      if (this.isReady || !ready.test(this.output)) return;
      this.isReady = true;
      this.startMs = performance.now() - began;
    };
    child.stdout?.on("data", collect);
    child.stderr?.on("data", collect);
    child.on("error", collect).on("close", (code, signal) => {
      if (this.#child !== child) return;
      this.#child = undefined;
      this.isReady = false;
      this.exits.push(this.output.trim().slice(-600));
      this.#trial.say(`${this.name} ended (${code ?? signal}): ${this.output.trim().split("\n").at(-1)}`);
      this.#restart = setTimeout(() => this.#trial.signal.aborted || this.start(), RESTART_AFTER);
    });
  }

  ready(): Promise<void> {
    return this.#trial.until(`${this.name} is ready`, () => this.isReady, 10);
  }

  /** Gives its exit code. It stays down until it is started. */
  async stop(signal: NodeJS.Signals): Promise<number | null> {
    const child = this.#child;
    clearTimeout(this.#restart);
    this.#child = undefined;
    this.isReady = false;
    if (!child) return null;
    this.#trial.record("the script", `${signal} to ${this.name}`);
    const closed = once(child, "close");
    child.kill(signal);
    const impatience = setTimeout(() => child.kill("SIGKILL"), 60 * SECOND);
    return (await closed.finally(() => clearTimeout(impatience)))[0];
  }
}
