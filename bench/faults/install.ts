import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../lib/config/package-path.ts";
import { readSettings } from "../../lib/config/settings.ts";
import { type Database, openDatabase } from "../../lib/db/database.ts";
import { createLog } from "../../lib/telemetry/log.ts";
import { freePort } from "../free-port.ts";
import { type Cluster, startCluster } from "./cluster.ts";
import { type ModelServer, startModelServer } from "./model-server.ts";
import { Supervised } from "./supervised.ts";
import type { Trial } from "./trial.ts";

/** Production servers, not started yet, with the scripted servers that they call. */
export type Install = {
  urls: string[];
  processes: [Supervised, ...Supervised[]];
  chat: ModelServer;
  embedder: ModelServer;
  /** Each is true once the very first start has got as far as something that it must not leave half done. */
  milestones: (() => unknown)[];
  /** The embedded one only while its server is stopped. */
  openDatabase(): Promise<Database>;
};

type Settings = Record<string, string>;

async function prepare(
  trial: Trial,
  settings: Settings,
  roles: ("all" | "web" | "worker")[],
): Promise<Omit<Install, "milestones">> {
  const [chat, embedder] = [await startModelServer(trial), await startModelServer(trial)];
  const { PATH, HOME } = process.env;
  // Only these count: none from the shell, and none from a developer's .env.
  const env = {
    PATH,
    HOME,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? (await trial.folder()),
    PERTO_ENV_FILE: "",
    PERTO_LOG_LEVEL: "warn",
    PERTO_RATE_LIMITS: "off",
    PERTO_SIGNALS: "words",
    OPENAI_BASE_URL: chat.url,
    PERTO_CHAT_MODEL: "scripted",
    PERTO_EMBEDDING_BASE_URL: embedder.url,
    PERTO_EMBEDDING_MODEL: "scripted",
    ...settings,
  };
  const urls: string[] = [];
  const processes: Supervised[] = [];
  for (const role of roles) {
    const port = await freePort();
    if (role !== "worker") urls.push(`http://127.0.0.1:${port}`);
    processes.push(
      new Supervised(trial, {
        name: role === "worker" ? "the worker" : `server ${urls.length}`,
        // Optimising PGlite's WebAssembly takes seconds of CPU at each start, which so short a life never wins back.
        command: [
          process.execPath,
          "--liftoff-only",
          packagePath("bin", role === "worker" ? "worker.ts" : "serve.ts"),
        ],
        env: { ...env, PORT: `${port}`, ...(role === "web" && { PERTO_WORKER: "off" }) },
        ready: /Perto is at|worker is running/,
        haltWith: "SIGKILL",
      }),
    );
  }
  return {
    urls,
    processes: processes as Install["processes"],
    chat,
    embedder,
    openDatabase: () => openDatabase(readSettings(env), createLog("silent")),
  };
}

/** Its database is in `folder`, or else in a new one. */
export type Installer = (trial: Trial, place?: Place) => Promise<Install>;

type Place = { folder?: string; settings?: Settings };

export async function embeddedInstall(trial: Trial, { settings, ...place }: Place = {}): Promise<Install> {
  const folder = place.folder ?? (await trial.folder());
  const milestones = ["database.new/global", "database/postmaster.pid", "master.key.lock"].map(
    (file) => () => existsSync(join(folder, file)) || existsSync(join(folder, "master.key")),
  );
  return { ...(await prepare(trial, { PERTO_DATA_DIR: folder, ...settings }, ["all"])), milestones };
}

/** Two servers, of which one leaves the jobs to the others, and a worker. */
export async function postgresInstall(
  trial: Trial,
  place: Place = {},
): Promise<Install & { cluster: Cluster }> {
  const cluster = await startCluster(trial, place.folder ?? (await trial.folder()));
  const settings = {
    ...place.settings,
    DATABASE_URL: cluster.url,
    PERTO_DATA_DIR: await trial.folder(),
    PERTO_MASTER_KEY: randomBytes(32).toString("hex"),
  };
  const milestones = [
    "select from pg_stat_activity where application_name = 'perto'",
    "select from pg_namespace where nspname = 'perto'",
    "select from pg_namespace where nspname = 'pgboss'",
  ].map((text) => async () => (await cluster.query(text)).length > 0);
  return { ...(await prepare(trial, settings, ["all", "web", "worker"])), milestones, cluster };
}

export async function startAll({ processes }: Install): Promise<void> {
  for (const each of processes) each.start();
  await Promise.all(processes.map((each) => each.ready()));
}
