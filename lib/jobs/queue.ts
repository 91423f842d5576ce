import { sql } from "kysely";
import { fromKysely, PgBoss } from "pg-boss";
import type { Database } from "../db/database.ts";
import type { Db } from "../db/tables.ts";
import type { Log } from "../telemetry/log.ts";
import { Runner, type Source } from "./runner.ts";

// What needs the chat model has a queue of its own, so that a slow model holds up nothing else.
const QUEUES = ["reflect", "reflect-with-model"] as const;

// Until then, a job that died with its process keeps its conversation's next one waiting.
const DEAD_AFTER_SECONDS = 10;

export type Queue = (typeof QUEUES)[number];

/**
 * A job names a conversation and nothing else: what there is to do is read from the data.
 * In each queue a conversation has at most one job running, on any instance, and one waiting.
 */
export type Jobs = {
  /** Pass the transaction that writes what is to be reflected on, so that both commit or neither does. */
  enqueue(db: Db, queue: Queue, conversationId: string): Promise<void>;
  enqueueAll(queue: Queue, conversationIds: string[]): Promise<void>;
  /** From now on this process runs the queue's jobs. Opened without supervising, it does so only in `drain`. */
  work(queue: Queue, run: (conversationId: string) => Promise<void>, atOnce?: () => number): Promise<void>;
  /** Looks for the jobs that this process has queued now, and not at the next poll. */
  wake(): void;
  /** Runs jobs until none is left. It starts none once `Date.now()` is past `untilMs`, and waits for those under way. */
  drain(untilMs: number): Promise<void>;
  /** Rejects when the queue cannot be used. */
  check(): Promise<void>;
  /** Takes no more jobs, and resolves when those under way have ended. Jobs can still be queued. */
  stopWorking(): Promise<void>;
  close(): Promise<void>;
};

type Reflection = { conversationId: string };

function sourceOf(boss: PgBoss, db: Db, queue: Queue): Source {
  return {
    async take(most) {
      const jobs = await boss.fetch<Reflection>(queue, { batchSize: most });
      return jobs.map(({ id, data }) => ({ id, conversationId: data.conversationId }));
    },
    remove: (ids) => boss.deleteJob(queue, ids),
    // pg-boss would notice a dead process only at its next supervision, and never where nothing supervises.
    keepAlive: (ids) =>
      sql`with alive as (
          update pgboss.job set heartbeat_on = pgboss.job_now() where name = ${queue} and id = any(${ids}::uuid[]))
        delete from pgboss.job where name = ${queue} and id in (
          select id from pgboss.job where name = ${queue} and state = 'active' and id <> all(${ids}::uuid[])
            and heartbeat_on < pgboss.job_now() - make_interval(secs => ${DEAD_AFTER_SECONDS})
          for update skip locked)`.execute(db),
  };
}

/** Without `supervise` nothing polls, which suits a process that is frozen between requests. */
export async function openJobs(database: Database, log: Log, { supervise = true } = {}): Promise<Jobs> {
  const boss = new PgBoss({
    ...database.queueConnection,
    schedule: false,
    supervise,
    registerInstance: supervise,
  });
  boss.on("error", (error) => log.error({ error }, "the job queue failed"));
  await boss.start();
  // The periodic catch-up stands in for retries.
  for (const queue of QUEUES)
    await boss.createQueue(queue, { policy: "stately", retryLimit: 0, deleteAfterSeconds: 3600 });
  const runners = new Map<Queue, Runner>();
  const queuedTo = new Set<Queue>();

  async function stopWorking(): Promise<void> {
    await Promise.all([...runners.values()].map((runner) => runner.stop()));
  }

  return {
    async enqueue(db, queue, conversationId) {
      await boss.send(queue, { conversationId }, { singletonKey: conversationId, db: fromKysely(db) });
      queuedTo.add(queue);
    },
    async enqueueAll(queue, conversationIds) {
      if (conversationIds.length === 0) return;
      await boss.insert(
        queue,
        conversationIds.map((conversationId) => ({ data: { conversationId }, singletonKey: conversationId })),
      );
      queuedTo.add(queue);
    },
    async work(queue, work, atOnce = () => 1) {
      const run = (conversationId: string): Promise<void> =>
        work(conversationId).catch((error) => log.error({ error, conversationId }, "reflection failed"));
      const runner = new Runner(sourceOf(boss, database.db, queue), { run, atOnce }, log);
      runners.set(queue, runner);
      if (supervise) void runner.poll();
    },
    wake() {
      for (const queue of queuedTo) runners.get(queue)?.wake();
      queuedTo.clear();
    },
    async drain(untilMs) {
      const all = [...runners.values()];
      for (;;) {
        // A job that ends during these rounds may queue another behind them.
        const wasBusy = all.some(({ isBusy }) => isBusy);
        await Promise.all(all.map((runner) => runner.round(Date.now() < untilMs)));
        const busy = all.filter(({ isBusy }) => isBusy);
        if (busy.length > 0) await Promise.race(busy.map((runner) => runner.nextNews()));
        else if (!wasBusy) return;
      }
    },
    async check() {
      const { rows } = await sql`select 1 from pgboss.queue where name = any(${QUEUES}::text[])`.execute(
        database.db,
      );
      if (rows.length < QUEUES.length) throw new Error("A job queue is missing from the database.");
    },
    stopWorking,
    async close() {
      await stopWorking();
      await boss.stop({ graceful: true, close: false });
    },
  };
}
