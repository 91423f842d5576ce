import { AsyncLocalStorage } from "node:async_hooks";

/** `holds` counts the request and the work that it began. At 0 the id is spent. */
type RequestContext = { id: string; holds: number };

// Next bundles its own copies of this module.
const shared = globalThis as { pertoRequests?: AsyncLocalStorage<RequestContext | undefined> };
shared.pertoRequests ??= new AsyncLocalStorage();
const requests = shared.pertoRequests;

export const REQUEST_ID_HEADER = "x-request-id";

const WELL_FORMED = /^[\w.:=-]{1,128}$/;

/** The caller's id if it is safe in a header and a log, or else a new one. */
export function requestIdFrom(given: unknown): string {
  return typeof given === "string" && WELL_FORMED.test(given) ? given : crypto.randomUUID();
}

/** A socket or a timer inherits the request that made it, and may outlive it by days, hence `holds`. */
export function currentRequestId(): string | undefined {
  const request = requests.getStore();
  return request?.holds ? request.id : undefined;
}

/** Keeps the current request's id in the log until the function that it gives is called. */
export function holdRequest(): () => void {
  const request = requests.getStore();
  if (!request?.holds) return () => {};
  request.holds++;
  return () => void request.holds--;
}

/** Lines logged under `work` carry the id, until it calls `end` and all that it began has ended. */
export function inRequest<T>(id: string, work: (end: () => void) => T): T {
  const request = { id, holds: 1 };
  return requests.run(request, work, () => void request.holds--);
}

/** For work that serves many requests, though one of them sets it off. */
export function outsideRequests<T>(work: () => T): T {
  return requests.run(undefined, work);
}

/** For a route where no server of Perto's stands ahead of Next, as on Vercel. Under one, it only calls `answer`. */
export function withRequestId(request: Request, answer: () => Promise<Response>): Promise<Response> {
  if (currentRequestId()) return answer();
  const id = requestIdFrom(request.headers.get(REQUEST_ID_HEADER) ?? request.headers.get("x-vercel-id"));
  // Never ended: a route is not told when its stream closes.
  return inRequest(id, async () => {
    const response = await answer();
    response.headers.set(REQUEST_ID_HEADER, id);
    return response;
  });
}
