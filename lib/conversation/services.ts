import type { Clock } from "../config/clock.ts";
import type { Settings } from "../config/settings.ts";
import type { Database } from "../db/connection.ts";
import type { Db } from "../db/tables.ts";
import type { Jobs } from "../jobs/queue.ts";
import type { Mailer } from "../mail/mailer.ts";
import type { Memory } from "../memory/recall.ts";
import type { ChatModels } from "../models/chat-models.ts";
import type { Embedder } from "../models/embedder.ts";
import type { Analysers } from "../signals/analyser.ts";
import type { Files } from "../storage/files.ts";
import type { Log } from "../telemetry/log.ts";
import type { Metrics } from "../telemetry/metrics.ts";
import type { Vault } from "../vault/vault.ts";
import type { Activity } from "./activity.ts";
import type { Heartbeats } from "./heartbeats.ts";
import type { Lookout } from "./lookout.ts";
import type { TailCache } from "./tail-cache.ts";

/** What the use cases work with. `lib/runtime.ts` builds it. */
export type Services = {
  settings: Settings;
  clock: Clock;
  log: Log;
  metrics: Metrics;
  db: Db;
  pool: Database["pool"];
  vault: Vault;
  files: Files;
  jobs: Jobs;
  /** Null when no mail server is set. */
  mail: Mailer | null;
  chat: ChatModels;
  embedder: Embedder;
  /** The pinned one, for signals. It is `embedder` itself unless recall has another. */
  encoder: Embedder;
  analysers: Analysers;
  memory: Memory;
  tails: TailCache;
  activity: Activity;
  lookout: Lookout;
  heartbeats: Heartbeats;
};
