import { hasAnyUser, lastBackupAt } from "../backup/last.ts";
import { HOUR, SECOND } from "../config/clock.ts";
import { readQueueDepth } from "../insights/queue-depth.ts";
import { sharedRun } from "../telemetry/shared-run.ts";
import { readQueueAges } from "./queue-ages.ts";
import { checkModels } from "./readiness.ts";
import type { Services } from "./services.ts";

// Prometheus gives up after ten seconds, and the other metrics matter most when the database hangs.
const TIMEOUT = 3 * SECOND;

const readQueues = sharedRun(TIMEOUT, async ({ db, clock }: Services) => ({
  ...(await readQueueDepth(db)),
  ages: await readQueueAges(db, clock.now()),
}));
// Null while none is owed, so that a new install raises no alert.
const findLastBackup = sharedRun(
  TIMEOUT,
  async (services: Services) =>
    (await lastBackupAt(services)) ?? ((await hasAnyUser(services.db)) ? new Date(0) : null),
);

function measureProcess(services: Services): void {
  const { gauges } = services.metrics;
  gauges.open_streams.set(services.lookout.watching);
  gauges.replies_writing.set(services.activity.live.size);
  for (const [model, check] of Object.entries(checkModels(services)))
    if (check !== "off") gauges.model_ready.set({ model }, Number(check === "ok"));
  const pool = services.pool?.();
  if (!pool) return;
  gauges.database_connections.set({ state: "idle" }, pool.idle);
  gauges.database_connections.set({ state: "busy" }, pool.total - pool.idle);
  gauges.database_connections_max.set(pool.max);
  gauges.database_waiting_queries.set(pool.waiting);
}

async function measureQueues(services: Services): Promise<void> {
  const { queue_depth: depth, queue_oldest_seconds: oldest, database_up: isUp } = services.metrics.gauges;
  const queues = await readQueues(services).catch((error) => {
    services.log.warn({ error }, "the queues could not be measured");
  });
  isUp.set(queues ? 1 : 0);
  depth.reset();
  oldest.reset();
  if (!queues) return;
  const replies = { queue: "replies", waiting: queues.repliesWaiting, running: queues.repliesStreaming };
  for (const { queue, waiting, running } of [replies, ...queues.jobs]) {
    depth.set({ queue, state: "waiting" }, waiting);
    depth.set({ queue, state: "running" }, running);
    oldest.set({ queue }, queues.ages.get(queue) ?? 0);
  }
}

async function measureBackups(services: Services): Promise<void> {
  const { schedule } = services.settings.backups;
  const { gauges } = services.metrics;
  if (!schedule) return;
  gauges.backup_interval_seconds.set((schedule.everyHours * HOUR) / SECOND);
  try {
    const at = await findLastBackup(services);
    if (at) gauges.last_backup_timestamp_seconds.set(at.getTime() / SECOND);
    else gauges.last_backup_timestamp_seconds.remove();
  } catch (error) {
    // The last time known stays, and grows overdue.
    services.log.warn({ error }, "the backups could not be listed");
  }
}

/** All the metrics, in Prometheus's text format. */
export async function scrape(services: Services): Promise<string> {
  services.metrics.watchProcess();
  // First, or the pool would show the scrape's own queries.
  measureProcess(services);
  await Promise.all([measureQueues(services), measureBackups(services)]);
  return services.metrics.registry.metrics();
}
