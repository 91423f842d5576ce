import { asProblem } from "@/app/edge.ts";

const HEADERS = {
  "content-type": "text/event-stream",
  // Compression, or a proxy's buffer, would hold the events back.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

/** Server-sent events, made only as fast as the client reads them. `signal` aborts when it hangs up. */
export function eventStream(
  request: Request,
  events: (signal: AbortSignal) => AsyncIterator<object>,
): Response {
  const cancelled = new AbortController();
  const iterator = events(AbortSignal.any([request.signal, cancelled.signal]));
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        // The status has gone out, so a failure can only end the stream. The next request will say what is wrong.
        const next = await iterator.next().catch((error) => asProblem(error).then(() => null));
        if (cancelled.signal.aborted) return;
        if (!next || next.done) controller.close();
        else controller.enqueue(Buffer.from(`data: ${JSON.stringify(next.value)}\n\n`));
      },
      cancel: () => cancelled.abort(),
    },
    { highWaterMark: 0 },
  );
  return new Response(body, { headers: HEADERS });
}
