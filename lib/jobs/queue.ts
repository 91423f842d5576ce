import { fromKysely, PgBoss } from "pg-boss";
import type { Database } from "../db/database.ts";
import type { Db } from "../db/tables.ts";
import type { Log } from "../telemetry/log.ts";

// What needs the chat model has a queue of its own, so that a slow model holds up nothing else.
const QUEUES = ["reflect", "reflect-with-model"] as const;

export type Queue = (typeof QUEUES)[number];

/** A job names a conversation and nothing else: what there is to do is read from the data. */
export type Jobs = {
  /** Pass the transaction that writes what is to be reflected on, so that both commit or neither does. */
  enqueue(db: Db, queue: Queue, conversationId: string): Promise<void>;
  work(queue: Queue, run: (conversationId: string) => Promise<void>): Promise<void>;
  /** Looks for jobs now and not at the next poll. */
  wake(): void;
  close(): Promise<void>;
};

type Reflection = { conversationId: string };

export async function openJobs(database: Database, log: Log): Promise<Jobs> {
  const boss = new PgBoss({ ...database.queueConnection, schedule: false });
  boss.on("error", (error) => log.error({ error }, "the job queue failed"));
  await boss.start();
  // "short" keeps one waiting job a conversation. One that died with its process blocks nothing, and the
  // periodic catch-up stands in for retries.
  for (const queue of QUEUES)
    await boss.createQueue(queue, { policy: "short", retryLimit: 0, deleteAfterSeconds: 3600 });
  const workerIds: string[] = [];

  return {
    async enqueue(db, queue, conversationId) {
      await boss.send(queue, { conversationId }, { singletonKey: conversationId, db: fromKysely(db) });
    },
    async work(queue, run) {
      const id = await boss.work<Reflection>(
        queue,
        { pollingIntervalSeconds: 1, batchSize: 16 },
        async (jobs) => {
          for (const { data } of jobs) {
            // Caught here because pg-boss would store the error whole, with any text that it quotes.
            await run(data.conversationId).catch((error) =>
              log.error({ error, ...data }, "reflection failed"),
            );
          }
        },
      );
      workerIds.push(id);
    },
    wake() {
      for (const id of workerIds) boss.notifyWorker(id);
    },
    close: () => boss.stop({ graceful: true, close: false }),
  };
}
