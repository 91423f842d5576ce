import { fromKysely, PgBoss } from "pg-boss";
import type { Database } from "../db/database.ts";
import type { Db } from "../db/tables.ts";
import type { Log } from "../telemetry/log.ts";

const REFLECT = "reflect";

/** A job names a conversation and nothing else: what there is to do is read from its cursors. */
export type Jobs = {
  /** Pass the transaction that writes what is to be reflected on, so that both commit or neither does. */
  enqueueReflection(db: Db, conversationId: string): Promise<void>;
  work(reflect: (conversationId: string) => Promise<void>): Promise<void>;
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
  await boss.createQueue(REFLECT, { policy: "short", retryLimit: 0, deleteAfterSeconds: 3600 });
  let workerId: string | undefined;

  return {
    async enqueueReflection(db, conversationId) {
      await boss.send(REFLECT, { conversationId }, { singletonKey: conversationId, db: fromKysely(db) });
    },
    async work(reflect) {
      workerId = await boss.work<Reflection>(
        REFLECT,
        { pollingIntervalSeconds: 1, batchSize: 16 },
        async (jobs) => {
          for (const { data } of jobs) {
            // Caught here because pg-boss would store the error whole, with any text that it quotes.
            await reflect(data.conversationId).catch((error) =>
              log.error({ error, ...data }, "reflection failed"),
            );
          }
        },
      );
    },
    wake() {
      if (workerId) boss.notifyWorker(workerId);
    },
    close: () => boss.stop({ graceful: true, close: false }),
  };
}
