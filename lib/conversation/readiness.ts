import { sql } from "kysely";
import { SECOND } from "../config/clock.ts";
import { isTimeout, sharedRun } from "../telemetry/shared-run.ts";
import type { Services } from "./services.ts";

/** Where the process stands, which only its server knows. */
export type Phase = "starting" | "serving" | "draining";

type Reach = "ok" | "failed" | "timeout";

type ModelCheck = "ok" | "loading" | "failing" | "missing" | "off";

export type Readiness = {
  status: "ready" | "degraded" | "starting" | "draining" | "unavailable";
  checks: { database: Reach; queue: Reach; models: Record<"chat" | "embedder", ModelCheck> };
};

const TIMEOUT = 3 * SECOND;

const pingDatabase = sharedRun(TIMEOUT, ({ db }: Services) => sql`select 1`.execute(db));
const pingQueue = sharedRun(TIMEOUT, ({ jobs }: Services) => jobs.check());

const reach = (ping: Promise<unknown>): Promise<Reach> =>
  ping.then(
    () => "ok",
    (error) => (isTimeout(error) ? "timeout" : "failed"),
  );

/** By how their last calls went. A call made for a probe would cost money. */
export function checkModels({ chat, embedder, metrics }: Services): Readiness["checks"]["models"] {
  const absent = chat.status.phase === "missing" ? "missing" : "loading";
  const byPhase: Partial<Record<string, ModelCheck>> = {
    ready: "ok",
    off: "off",
    missing: embedder.isLoaded ? "failing" : "missing",
  };
  return {
    chat: !chat.canServe ? absent : metrics.isChatModelFailing() ? "failing" : "ok",
    embedder: byPhase[embedder.status.phase] ?? "loading",
  };
}

/**
 * A model's outage hits every instance alike, so it only degrades them: out of the load balancer, nobody could
 * read their chats, see the crisis lines, or choose another model at `/setup`.
 */
function statusOf(phase: Phase, { database, queue, models }: Readiness["checks"]): Readiness["status"] {
  if (phase !== "serving") return phase;
  if (database !== "ok" || queue !== "ok") return "unavailable";
  if (models.chat === "loading") return "starting";
  return models.chat === "ok" && ["ok", "off"].includes(models.embedder) ? "ready" : "degraded";
}

export async function checkReadiness(services: Services, phase: Phase): Promise<Readiness> {
  const [database, queue] = await Promise.all([reach(pingDatabase(services)), reach(pingQueue(services))]);
  const checks = { database, queue, models: checkModels(services) };
  return { status: statusOf(services.activity.closing.aborted ? "draining" : phase, checks), checks };
}
