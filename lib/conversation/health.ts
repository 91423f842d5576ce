import { SECOND } from "../config/clock.ts";
import type { ModelStatus } from "../models/status.ts";
import { sharedRun } from "../telemetry/shared-run.ts";
import { countPendingWork } from "./reflect.ts";
import type { Services } from "./services.ts";

/** `starter` says that the tiny model is answering, which calls for a banner. */
export type ModelsView = { chat: ModelStatus; embedder: ModelStatus; starter: boolean };

export type Health = {
  status: "ok" | "starting" | "needs_setup" | "database_down";
  pendingJobs: number | null;
  models: ModelsView;
};

export function viewModels({ chat, embedder }: Services): ModelsView {
  return { chat: chat.status, embedder: embedder.status, starter: chat.isStarter };
}

// The count grows with the backlog and anyone may ask for it, so callers share it, and its line in the log.
const countPending = sharedRun(20 * SECOND, (services: Services) =>
  countPendingWork(services).catch((error) => {
    services.log.error({ error }, "the health check failed");
    return null;
  }),
);

/** It does not call a model server: a probe would cost money, and a reply names that trouble itself. */
export async function checkHealth(services: Services): Promise<Health> {
  const pendingJobs = await countPending(services).catch(() => null);
  const models = viewModels(services);
  if (pendingJobs === null) return { status: "database_down", pendingJobs, models };
  if (services.chat.canServe) return { status: "ok", pendingJobs, models };
  return { status: models.chat.phase === "missing" ? "needs_setup" : "starting", pendingJobs, models };
}
