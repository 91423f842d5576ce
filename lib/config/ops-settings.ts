import { z } from "zod";
import { SECOND } from "./clock.ts";
import { type Environment, readSetting } from "./model-settings.ts";

export type OpsSettings = {
  /** Null keeps `/api/metrics` closed. */
  metricsToken: string | null;
  /** How long it goes on serving, while not ready, so that a load balancer can notice. */
  shutdownDelayMs: number;
  /** How long requests and replies under way may take once the process is told to stop. */
  shutdownGraceMs: number;
};

// Docker's and Kubernetes' usual 30 seconds, less the time to hand work back and close the database.
const DEFAULT_GRACE_SECONDS = 25;

const token = z.string().regex(/^[!-~]+$/, "must be ASCII with no spaces (openssl rand -hex 32 makes one)");

const IN_RANGE = "must be a whole number of seconds from 0 to 3600";
const seconds = z.coerce.number(IN_RANGE).int(IN_RANGE).min(0, IN_RANGE).max(3600, IN_RANGE);

export function readOpsSettings(env: Environment): OpsSettings {
  return {
    metricsToken: readSetting(env, "PERTO_METRICS_TOKEN", token.optional()) ?? null,
    shutdownDelayMs: (readSetting(env, "PERTO_SHUTDOWN_DELAY", seconds.optional()) ?? 0) * SECOND,
    shutdownGraceMs:
      (readSetting(env, "PERTO_SHUTDOWN_GRACE", seconds.optional()) ?? DEFAULT_GRACE_SECONDS) * SECOND,
  };
}
