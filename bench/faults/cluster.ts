import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod, chown, mkdir } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "../free-port.ts";
import { Skipped } from "../speed/part.ts";
import { Supervised } from "./supervised.ts";
import type { Trial } from "./trial.ts";

export type Cluster = {
  url: string;
  postmaster: Supervised;
  query<Row extends object>(text: string): Promise<Row[]>;
  /** Stops all of its processes where they stand, as a paused machine would be, for the time given. */
  freeze(ms: number): Promise<void>;
};

// Postgres refuses to run as root.
const NOBODY = { uid: 65534, gid: 65534 };
const SETTINGS = [
  "fsync=on",
  "synchronous_commit=on",
  "listen_addresses=127.0.0.1",
  "unix_socket_directories=",
];

function findPrograms(given: string | undefined): string {
  const folders = given ? [given] : (process.env.PATH ?? "").split(delimiter);
  const found = folders.find((each) => ["initdb", "postgres"].every((name) => existsSync(join(each, name))));
  if (found) return found;
  throw new Skipped(`no initdb and postgres in ${given ?? "the PATH"}: give their folder as --postgres-bin`);
}

/** A Postgres server of this trial's own, inside `folder`. */
export async function startCluster(trial: Trial, folder: string): Promise<Cluster> {
  const programs = findPrograms(trial.options.postgresBin);
  const data = join(folder, "postgres");
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  await mkdir(data, { mode: 0o700 });
  if (user) await Promise.all([chmod(folder, 0o711), chown(data, user.uid, user.gid)]);
  const flags = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
  await promisify(execFile)(join(programs, "initdb"), [...flags, data], { ...user, cwd: data });

  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const postmaster = new Supervised(trial, {
    name: "Postgres",
    command: [
      join(programs, "postgres"),
      "-D",
      data,
      "-p",
      `${port}`,
      ...SETTINGS.flatMap((each) => ["-c", each]),
    ],
    env: { LC_ALL: "C" },
    ready: /ready to accept connections/,
    haltWith: "SIGQUIT",
    user,
  });
  postmaster.start();
  await postmaster.ready();

  async function query<Row extends object>(text: string): Promise<Row[]> {
    const client = new pg.Client(url).on("error", () => {});
    await client.connect();
    return (await client.query<Row>(text).finally(() => client.end())).rows;
  }
  if ((await query("select from pg_available_extensions where name = 'vector'")).length === 0)
    throw new Skipped(`the Postgres in ${programs} has no pgvector`);

  async function freeze(ms: number): Promise<void> {
    const children = await query<{ pid: number }>(
      "select pid from pg_stat_activity where pid <> pg_backend_pid()",
    );
    // The parent is stopped first and woken last, so no child is reaped and its id given away in between.
    const pids = [postmaster.pid ?? [], children.map(({ pid }) => pid)].flat();
    const signal = (pid: number, name: NodeJS.Signals): void => {
      try {
        process.kill(pid, name);
      } catch {
        // Its client had just hung up.
      }
    };
    for (const pid of pids) signal(pid, "SIGSTOP");
    await trial.sleep(ms).finally(() => {
      for (const pid of pids.toReversed()) signal(pid, "SIGCONT");
    });
  }

  return { url, postmaster, query, freeze };
}
