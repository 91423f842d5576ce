import type { Clock } from "../config/clock.ts";
import { isProblem } from "../config/problem.ts";
import type { Settings } from "../config/settings.ts";
import type { Db } from "../db/tables.ts";
import { CATALOGS } from "../i18n/catalog.ts";
import type { Log } from "../telemetry/log.ts";
import type { Vault } from "../vault/vault.ts";

/** What a command works with, whether its own process has the database or a server does. */
export type CommandParts = {
  db: Db;
  settings: Settings;
  clock: Clock;
  log: Log;
  /** Only a command that calls this needs the master key. */
  openVault(): Promise<Vault>;
  /** For long work. A server does it in the background, and a command's own process waits for it. */
  carryOut(name: string, work: (stop?: AbortSignal) => Promise<void>): Promise<void>;
};

/** Gives the text to print. */
export type Task = (parts: CommandParts) => Promise<string>;

/** An operator's command. `read` gives null for words that it does not know. */
export type Command = {
  name: string;
  usage: string;
  /** Others are refused until the database has all of this version's migrations. */
  worksOnAnySchema?: true;
  read(words: string[]): Task | null;
};

/** The operator asked for something that cannot be done. Its message is for the terminal, and never for the log. */
export class Refusal extends Error {}

/** What to tell the operator of an expected failure, or null for any other. */
export function explain(error: unknown): string | null {
  if (error instanceof Refusal) return error.message;
  return isProblem(error) ? (error.detail ?? CATALOGS.en.problems[error.code]) : null;
}
