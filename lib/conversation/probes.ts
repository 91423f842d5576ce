import { bearsSecret } from "../vault/bearer.ts";
import { checkReadiness, type Phase } from "./readiness.ts";
import { scrape } from "./scrape.ts";
import type { Services } from "./services.ts";

/** An answer for Node's server or for Next, since a worker has only the one and Vercel only the other. */
export type ProbeAnswer = { status: number; headers: Record<string, string>; body: string };

export function jsonAnswer(status: number, body: object, headers = {}): ProbeAnswer {
  return {
    status,
    headers: { "content-type": "application/json", "cache-control": "no-store", ...headers },
    body: JSON.stringify(body),
  };
}

export const answerLiveness = (): ProbeAnswer => jsonAnswer(200, { status: "alive" });

export async function answerReadiness(services: Services, phase: Phase): Promise<ProbeAnswer> {
  const readiness = await checkReadiness(services, phase);
  return jsonAnswer(["ready", "degraded"].includes(readiness.status) ? 200 : 503, readiness);
}

export async function answerMetrics(services: Services, authorization?: string | null): Promise<ProbeAnswer> {
  const { metricsToken } = services.settings;
  if (!metricsToken)
    return jsonAnswer(404, { detail: "Metrics are off. PERTO_METRICS_TOKEN turns them on." });
  if (!bearsSecret(authorization, metricsToken))
    return jsonAnswer(
      401,
      { detail: "Send PERTO_METRICS_TOKEN as a bearer token." },
      { "www-authenticate": "Bearer" },
    );
  return {
    status: 200,
    headers: { "content-type": services.metrics.registry.contentType, "cache-control": "no-store" },
    body: await scrape(services),
  };
}
