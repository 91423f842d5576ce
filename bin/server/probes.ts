import type { IncomingMessage, ServerResponse } from "node:http";
import {
  answerLiveness,
  answerMetrics,
  answerReadiness,
  jsonAnswer,
  type ProbeAnswer,
} from "../../lib/conversation/probes.ts";
import type { Phase } from "../../lib/conversation/readiness.ts";
import type { Services } from "../../lib/conversation/services.ts";
import { Listener } from "./listener.ts";
import { observed } from "./observe.ts";

type Probe = (services: Services, phase: Phase, request: IncomingMessage) => Promise<ProbeAnswer>;

const PROBES = new Map<string, Probe>([
  ["/api/health/live", async () => answerLiveness()],
  ["/api/health/ready", answerReadiness],
  ["/api/metrics", (services, _phase, { headers }) => answerMetrics(services, headers.authorization)],
]);

/** The probe's path, if the request is for one. */
export function probeRoute({ method, url = "" }: IncomingMessage): string | undefined {
  const [path = ""] = url.split("?", 1);
  return (method === "GET" || method === "HEAD") && PROBES.has(path) ? path : undefined;
}

/** Anything but a probe is not found. */
export async function answerProbe(
  services: Services,
  phase: Phase,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const probe = PROBES.get(probeRoute(request) ?? "");
  const answer = await probe?.(services, phase, request).catch((error) => {
    services.log.error({ error }, "a probe failed");
    return jsonAnswer(500, { detail: "The probe failed. The log has the cause." });
  });
  const { status, headers, body } = answer ?? jsonAnswer(404, { detail: "A worker serves only its probes." });
  response.statusCode = status;
  response.setHeaders(new Map(Object.entries(headers))).end(body);
}

/** The probes and the metrics alone, on `HOST` and `PORT`, for a process with no Next. */
export async function serveProbes(services: Services): Promise<Listener> {
  const listener = new Listener();
  await listener.listen(
    services.settings,
    observed(
      services,
      (request) => probeRoute(request) ?? "other",
      (request, response) => void answerProbe(services, listener.phase, request, response),
    ),
  );
  listener.phase = "serving";
  return listener;
}
