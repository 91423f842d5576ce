import type { IncomingMessage } from "node:http";
import { SECOND } from "../../lib/config/clock.ts";
import type { Services } from "../../lib/conversation/services.ts";
import { inRequest, REQUEST_ID_HEADER, requestIdFrom } from "../../lib/telemetry/request-context.ts";
import type { Handler } from "./listener.ts";

/** nginx's status for a client that left before its answer began. */
const CLIENT_LEFT = 499;

/** Gives each request an id, and when it ends a line in the log and its metrics. `routeOf` must give a pattern. */
export function observed(
  { log, metrics }: Services,
  routeOf: (request: IncomingMessage) => string,
  handle: Handler,
): Handler {
  // In a terminal these lines would bury the address and the admin's link.
  const level = process.stderr.isTTY ? "debug" : "info";
  return (request, response) => {
    const startedAt = performance.now();
    const requestId = requestIdFrom(request.headers[REQUEST_ID_HEADER]);
    const ended = metrics.requestBegan();
    request.headers[REQUEST_ID_HEADER] = requestId;
    response.setHeader(REQUEST_ID_HEADER, requestId);
    inRequest(requestId, (end) => {
      response.on("close", () => {
        const ms = performance.now() - startedAt;
        const status = response.headersSent ? response.statusCode : CLIENT_LEFT;
        const served = { method: request.method ?? "", route: routeOf(request), status };
        ended({ ...served, seconds: ms / SECOND });
        const aborted = !response.writableFinished || undefined;
        log[level]({ requestId, ...served, ms: Math.round(ms), aborted }, "request");
        // With its client gone, the handler may still be at work, and have something to say.
        if (aborted) setTimeout(end, 30 * SECOND).unref();
        else end();
      });
      handle(request, response);
    });
  };
}
