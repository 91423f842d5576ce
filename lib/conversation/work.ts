import type { Queue } from "../jobs/queue.ts";
import { reflect } from "./reflect.ts";
import { reflectWithModel } from "./reflect-with-model.ts";
import { openBackground } from "./reflection/background.ts";
import type { Services } from "./services.ts";

// Most of them are waiting: for the embedder, or for their turn at the database.
const REFLECTIONS_AT_ONCE = 48;

/** From now on this process runs jobs. */
export async function workOnJobs(services: Services): Promise<void> {
  const { jobs, chat, settings, metrics } = services;
  const background = openBackground(services);
  const work = (queue: Queue, atOnce: () => number, job: (id: string) => Promise<void>): Promise<void> =>
    jobs.work(
      queue,
      (id) =>
        job(id).then(
          () => metrics.jobEnded(queue, "ok"),
          (error) => {
            metrics.jobEnded(queue, "failed");
            throw error;
          },
        ),
      atOnce,
    );

  await work(
    "reflect",
    () => REFLECTIONS_AT_ONCE,
    (id) => metrics.time("reflect", () => reflect(services, id, background)),
  );
  await work(
    "reflect-with-model",
    () => (chat.source?.kind === "server" ? settings.reflectionCalls : 1),
    (id) => reflectWithModel(services, id, background),
  );
}
