import type { IncomingMessage, ServerResponse } from "node:http";
import compression from "compression";
import Negotiator from "negotiator";

// Not event streams, which it would hold back, nor zips, images and fonts, which are packed already.
const TEXT = /^(text\/(?!event-stream)|application\/(javascript|x-ndjson|([\w.-]+\+)?(json|xml))|image\/svg)/;
const JSON_TYPE = /^application\/(problem\+)?json/;
// Below this an answer fits in one packet anyway.
const MIN_BYTES = 1024;

const smallJson = new WeakSet<ServerResponse>();

/** Next sets a route's headers as arrays, which its own compression takes for an unknown type. */
const typeOf = (response: ServerResponse): string => String(response.getHeader("content-type"));

// Its types are written for Express, of which it needs nothing.
const middleware = compression({
  threshold: MIN_BYTES,
  filter: (_request, response) =>
    response.statusCode !== 206 && TEXT.test(typeOf(response)) && !smallJson.has(response),
}) as unknown as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/**
 * Next drops a route's Content-Length and sends its headers ahead, so even `{}` would get a zlib stream. JSON
 * comes in one piece, so its headers wait for that, and its size decides.
 */
function spareSmallJson(response: ServerResponse): void {
  const { flushHeaders, write } = response;
  response.flushHeaders = () => {
    if (!JSON_TYPE.test(typeOf(response))) return flushHeaders.call(response);
    response.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
      response.write = write;
      if (chunk.length < MIN_BYTES) smallJson.add(response);
      return Reflect.apply(write, response, [chunk, ...rest]);
    };
  };
}

/** Gzip only: given the choice the library takes Brotli, whose encoder needs far more memory for each answer. */
export function compress(request: IncomingMessage, response: ServerResponse): void {
  const takesGzip = new Negotiator(request).encoding(["gzip"]) === "gzip";
  request.headers["accept-encoding"] = takesGzip ? "gzip" : "identity";
  middleware(request, response, () => spareSmallJson(response));
}
