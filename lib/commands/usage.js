// Plain JavaScript with no dependencies, so that the launcher can answer --help before anything is installed.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** False in an installed package, which comes built and has no sources. */
export const isCheckout = existsSync(
  join(/* turbopackIgnore: true */ dirname(fileURLToPath(import.meta.url)), "../../next.config.ts"),
);

/** What to type for a command, ready for its arguments to follow. */
export function commandLine(name) {
  return isCheckout ? `npm run ${name} --` : `perto ${name}`;
}

/** The same, for a command that is given no arguments. */
export function bareCommand(name) {
  return isCheckout ? `npm run ${name}` : `perto ${name}`;
}

/** The operator's commands. One with no `words` takes no arguments. */
export const USAGE = {
  start: {
    summary: "serve the app, and run its jobs (the default)",
    text: `Applies new migrations, gets the models if they are missing, and serves until it is stopped.
PORT and HOST say where (3000 on 127.0.0.1).`,
  },
  worker: {
    summary: "run jobs and scheduled tasks, and serve no pages",
    text: `Runs jobs and scheduled tasks for the instances that share DATABASE_URL and the master key.
Start those with PERTO_WORKER=off to leave all jobs to the workers. With PERTO_WORKER_PORT, it
answers probes and metrics there.`,
  },
  embedder: {
    summary: "serve the embedding model to other instances",
    text: "Serves the built-in embedding model over OpenAI's protocol, for PERTO_EMBEDDING_BASE_URL.",
  },
  migrate: {
    summary: "bring the database up to this version",
    words: "[--dry-run | status]",
    text: `Applies the migrations that the database lacks, each in a transaction, and names them. A start does
this too. With the embedded database, stop Perto first.

  --dry-run, status    name what would be applied, and change nothing`,
  },
  backup: {
    summary: "write everything to a backup file",
    words: "[<file>]",
    text: `Writes all the data at one moment to one file, with or without a server running, and reads it back.
With no file, it goes beside the scheduled backups, and is never removed with them.

The file is sealed with the master key and does not hold it. Keep a copy of the key somewhere else.`,
  },
  restore: {
    summary: "fill the database from a backup file",
    words: "<file> [--replace] [--skip-unknown] | <file> --check | --list",
    text: `Restores a backup into the embedded database, or into the server at DATABASE_URL. Stop Perto first, and
have the backup's master key in place. A restore that fails leaves the database as it was.

  --replace        go ahead although the database has accounts. An embedded one is kept beside the new one
  --skip-unknown   leave out tables and columns that were added to Perto's schema by hand
  --check          read the whole file with the key, and change nothing
  --list           name the kept backups. Each name can be given as <file>`,
  },
  doctor: {
    summary: "check the settings, the data, the models and the mail",
    text: `Checks what Perto needs, and says what to do about each fault. It changes nothing, prints no secret,
and works beside a running server. It exits with 1 if a check fails, and with 0 for warnings.`,
  },
  admin: {
    summary: "let people back in, and give roles",
    words: "<command>",
    text: `  claim-link                         print a one-time link for becoming the first admin
  reset-link <email>                 print a one-time link for choosing a new password
  clear-two-step <email>             remove the authenticator of someone who has lost it
  role <email> user|analyst|admin    give a role, with no second admin's approval
  staff                              list the admins and analysts`,
  },
  keys: {
    summary: "show and rotate the keys",
    words: "<command>",
    text: `  status           show the keys in use, and how far a rotation has got
  rotate master    wrap the users' keys with a new master key
  rotate users     give every user a new key`,
  },
  demo: {
    summary: "serve a separate folder of simulated users",
    words: "[options]",
    text: `Fills a data folder of its own by playing simulated users through the real engine, and serves it on
this computer only. The folder is kept, so the next start is quick.

  --users <n>    simulated users, from 1 to 2000 (180). Every level is reached with 30 or more
  --days <n>     days of history, ending now, from 1 to 365 (84)
  --encoder      read messages by meaning as well as words: a download, and twice the work
  --fresh        empty the folder and fill it again
  --dir <path>   the folder: a new one, an empty one or an earlier demo's
  --port <n>     the port (3100)
  --no-serve     fill, print the accounts with their current codes, and stop`,
  },
};

export function usageOf(name) {
  const { words, text } = USAGE[name];
  const line = words ? `${commandLine(name)} ${words}` : bareCommand(name);
  return `Usage: ${line}\n\n${text}`;
}
