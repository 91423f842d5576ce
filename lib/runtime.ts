import { mkdirSync } from "node:fs";
import { type Auth, createAuth } from "./accounts/auth.ts";
import { answerCommands } from "./commands/answer.ts";
import { type Clock, systemClock } from "./config/clock.ts";
import { packagePath } from "./config/package-path.ts";
import { readSettings, type Settings } from "./config/settings.ts";
import { reasonOf, StartError } from "./config/start-error.ts";
import { Activity } from "./conversation/activity.ts";
import { startChatModel } from "./conversation/choose-model.ts";
import { Heartbeats } from "./conversation/heartbeats.ts";
import { Lookout } from "./conversation/lookout.ts";
import type { Services } from "./conversation/services.ts";
import { TailCache } from "./conversation/tail-cache.ts";
import { workOnJobs } from "./conversation/work.ts";
import { type Database, openDatabase } from "./db/database.ts";
import { migrate } from "./db/migrate.ts";
import { openJobs } from "./jobs/queue.ts";
import { Mailer } from "./mail/mailer.ts";
import { EpisodicMemory } from "./memory/episodic/episodic-memory.ts";
import { PageMemory } from "./memory/pages.ts";
import { SemanticMemory } from "./memory/semantic/semantic-memory.ts";
import { ChatModels } from "./models/chat-models.ts";
import { openEmbedders, runsEncoderHere } from "./models/open-embedders.ts";
import { type Reporter, SILENT } from "./models/status.ts";
import { readPersonas } from "./persona/files.ts";
import { savePersona } from "./persona/store.ts";
import { applyErasures } from "./privacy/erase.ts";
import { loadAnalysers } from "./signals/load-analysers.ts";
import { openFiles } from "./storage/open-files.ts";
import { createLog, type Log } from "./telemetry/log.ts";
import { createMetrics } from "./telemetry/metrics.ts";
import { Errands } from "./upkeep/errands.ts";
import { keepSchedule } from "./upkeep/schedule.ts";
import { scheduledTasks } from "./upkeep/tasks.ts";
import { removeHolder } from "./vault/holders.ts";
import { openVault } from "./vault/vault.ts";

export type Runtime = Services & { auth: Auth; errands: Errands; close(): Promise<void> };

export type RuntimeOptions = { clock?: Clock; log?: Log; reporter?: Reporter };

function makeFolder(setting: string, path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new StartError(`${setting} is not a folder that Perto can use: ${reasonOf(error)}.`);
  }
}

async function buildServices(
  settings: Settings,
  database: Database,
  log: Log,
  options: RuntimeOptions,
): Promise<Services> {
  const { db } = database;
  const { clock = systemClock(settings.clockOffsetMs), reporter = SILENT } = options;
  const metrics = createMetrics(clock);
  await migrate(db, packagePath("supabase", "migrations"));
  const vault = await openVault(db, settings, clock.now());
  for (const folder of [packagePath("personas"), settings.personasDir ?? []].flat())
    for (const persona of await readPersonas(folder)) await savePersona(db, persona);
  const { embedder, encoder } = openEmbedders(settings, reporter);
  const facts = new SemanticMemory(db, embedder.name);
  const activity = new Activity(log);
  activity.onFailure = metrics.taskFailed;
  for (const each of [embedder, encoder]) each.onEmbedded = metrics.embedded;
  return {
    settings,
    clock,
    log,
    metrics,
    db,
    pool: database.pool,
    vault,
    files: await openFiles(settings.storage),
    jobs: await openJobs(database, log, { supervise: settings.role === "all" || settings.role === "worker" }),
    mail: settings.mail && new Mailer(settings.mail, log),
    chat: new ChatModels(settings, reporter),
    embedder,
    encoder,
    analysers: await loadAnalysers(),
    memory: {
      db,
      episodes: new EpisodicMemory(db, facts),
      facts,
      pages: new PageMemory(db),
    },
    tails: new TailCache(),
    activity,
    lookout: new Lookout(db, activity),
    heartbeats: new Heartbeats(db, clock, log),
  };
}

/** Resolves once requests can be served. The models go on arriving in the background. */
export async function openRuntime(settings: Settings, options: RuntimeOptions = {}): Promise<Runtime> {
  const log = options.log ?? createLog(settings.logLevel);
  // A server database with its key in the settings needs no disk.
  if (!settings.databaseUrl || !settings.masterKeys) makeFolder("PERTO_DATA_DIR", settings.dataDir);
  if (settings.chat?.kind !== "server" || runsEncoderHere(settings))
    makeFolder("PERTO_MODELS_DIR", settings.modelsDir);
  const database = await openDatabase(settings, log);
  const services = await buildServices(settings, database, log, options).catch(async (error) => {
    await database.close();
    throw error;
  });

  const { jobs, mail, chat, activity } = services;
  await applyErasures(services).catch(async (error) => {
    await jobs.close();
    await database.close();
    throw error;
  });
  const embedders = [...new Set([services.embedder, services.encoder])];
  await startChatModel(services);
  for (const embedder of embedders) void embedder.load();
  void mail?.check();
  if (settings.role !== "web") await workOnJobs(services);
  const tasks = scheduledTasks(services);
  if (settings.role !== "serverless") keepSchedule(services, tasks);
  answerCommands(services);

  return {
    ...services,
    auth: createAuth(services),
    errands: new Errands(services, tasks),
    async close() {
      await Promise.all([activity.close(settings.shutdownGraceMs), mail?.close()]);
      await jobs.close();
      // With the database down, the other instances wait for the lease to end.
      await removeHolder(services.db, services.vault.holderId).catch(() => {});
      await Promise.all([chat, ...embedders].map((model) => model.close()));
      await database.close();
    },
  };
}

const shared = globalThis as { pertoRuntime?: Promise<Runtime> };

/** The process's one runtime. It is on `globalThis` because Next bundles its own copies of this module. */
export function getRuntime(options?: RuntimeOptions): Promise<Runtime> {
  const open = async (): Promise<Runtime> => openRuntime(readSettings(process.env), options);
  shared.pertoRuntime ??= open().catch((error) => {
    // A serverless function outlives a failed start, so its next request tries again.
    shared.pertoRuntime = undefined;
    // It also has no launcher to print the cause, and the log leaves errors' messages out.
    if (error instanceof StartError && !options)
      createLog("error").error(`Perto cannot start. ${error.message}`);
    throw error;
  });
  return shared.pertoRuntime;
}
