import type { Registry } from "prom-client";
import { counter, gauge, timer } from "./instruments.ts";

/** `route` is a pattern from the code, and never a path: those hold ids, slugs and tokens. */
export type Served = { method: string; route: string; status: number; seconds: number };

/** Gives the function to call when the request has ended. */
export type RequestBegan = () => (served: Served) => void;

const METHODS = new Set(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]);

export function httpMetrics(registry: Registry): RequestBegan {
  const open = gauge(registry, "http_open_requests", "Requests under way, streams included.");
  const requests = counter(
    registry,
    "http_requests",
    "Requests that ended. 499 is a client that left first.",
    {
      method: [],
      route: [],
      status: [],
    },
  );
  const times = timer(registry, "http_request", "From a request's arrival to its last byte.", { route: [] });
  const ended = ({ method, route, status, seconds }: Served): void => {
    open.dec();
    requests.inc({ method: METHODS.has(method) ? method : "other", route, status });
    times.observe({ route }, seconds);
  };
  return () => {
    open.inc();
    return ended;
  };
}
