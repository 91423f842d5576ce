import type { IncomingMessage } from "node:http";
import { getRequestMeta } from "next/dist/server/request-meta.js";
import { securityHeaders } from "../../lib/accounts/security-headers.ts";
import type { Settings } from "../../lib/config/settings.ts";
import type { Services } from "../../lib/conversation/services.ts";
import { compress } from "./compress.ts";
import type { Handler, Listener } from "./listener.ts";
import { observed } from "./observe.ts";
import { answerProbe, probeRoute } from "./probes.ts";

/** Sign-in limits go by this header, so it holds only what the socket, or the operator's proxy, vouches for. */
function pinClientAddress(request: IncomingMessage, settings: Settings): void {
  const forwarded = String(request.headers["x-forwarded-for"] ?? "")
    .split(",")
    .at(-1)
    ?.trim();
  request.headers["x-forwarded-for"] = (settings.trustProxy && forwarded) || request.socket.remoteAddress;
}

/** The route that Next matched, like `/claim/[token]`. It has no public way to tell, so a test guards this one. */
function routeOf(request: IncomingMessage): string {
  const matched = probeRoute(request) ?? getRequestMeta(request, "match")?.definition.pathname;
  return matched ?? (request.url?.startsWith("/_next/static/") ? "/_next/static" : "other");
}

/** All that a request goes through before Next. The probes do not wait for `app`, which may still be building. */
export function frontDoor(services: Services, listener: Listener, app: Promise<Handler>): Handler {
  const { settings } = services;
  return observed(services, routeOf, (request, response) => {
    pinClientAddress(request, settings);
    // Next skips proxy.ts for a request that carries the build's preview id, which a package makes public.
    delete request.headers["x-prerender-revalidate"];
    const headers = securityHeaders(settings, request.url ?? "/", request.headers["x-forwarded-proto"]);
    response.setHeaders(new Map(Object.entries(headers)));
    compress(request, response);
    if (probeRoute(request)) void answerProbe(services, listener.phase, request, response);
    else void app.then((handle) => handle(request, response));
  });
}
