import type { z } from "zod";
import { isSameOrigin } from "@/lib/accounts/headers.ts";
import type { Person } from "@/lib/accounts/people.ts";
import { MAX_BODY_BYTES, MAX_IMPORT_BYTES } from "@/lib/config/limits.ts";
import { PROBLEM_STATUS, Problem, type ProblemCode } from "@/lib/config/problem.ts";
import { CATALOGS } from "@/lib/i18n/catalog.ts";
import type { Locale } from "@/lib/i18n/locale.ts";
import { getRuntime, type Runtime } from "@/lib/runtime.ts";
import { currentRequestId, withRequestId } from "@/lib/telemetry/request-context.ts";
import { asProblem, parse } from "../edge.ts";
import { requirePerson } from "../session.ts";

// A client that is cut off in mid-upload sees a broken connection and not the refusal.
const MAX_DRAINED_BYTES = 16 * 1024 * 1024;
const PRIVATE = { "cache-control": "no-store" };

export function json(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: PRIVATE });
}

export const done = (): Response => new Response(null, { status: 204, headers: PRIVATE });

export const wantsStream = (request: Request): boolean =>
  request.headers.get("accept")?.includes("text/event-stream") ?? false;

/** RFC 9457. `extra` adds members, such as the id of a message that was stored before its reply failed. */
export function problemResponse({ code, detail }: Problem, locale: Locale, extra: object = {}): Response {
  const status = PROBLEM_STATUS[code];
  const title = CATALOGS[locale].problems[code];
  const headers = new Headers({ ...PRIVATE, "content-type": "application/problem+json" });
  if (code === "rate_limited") headers.set("retry-after", "60");
  if (status === 503) headers.set("retry-after", "5");
  if (code.endsWith("_too_large")) headers.set("connection", "close");
  if (code === "sign_in_required") headers.set("www-authenticate", "Bearer");
  return Response.json(
    {
      type: `urn:perto:${code}`,
      code,
      status,
      title,
      detail: detail ?? title,
      requestId: currentRequestId(),
      ...extra,
    },
    { status, headers },
  );
}

/** Keeps nothing past the limit, whatever length the request declares. */
async function readBytes(
  request: Request,
  limit: number,
  tooLarge: ProblemCode,
): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > limit + MAX_DRAINED_BYTES) throw new Problem(tooLarge);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
    if (size > limit + MAX_DRAINED_BYTES) break;
  }
  if (size > limit) throw new Problem(tooLarge);
  return Buffer.concat(chunks);
}

export async function readBody(request: Request, limit = MAX_BODY_BYTES): Promise<string> {
  return new TextDecoder().decode(await readBytes(request, limit, "body_too_large"));
}

/** The multipart field `file`. */
export async function readUpload(
  request: Request,
  limit = MAX_IMPORT_BYTES,
  tooLarge: ProblemCode = "import_too_large",
): Promise<Uint8Array> {
  const bytes = await readBytes(request, limit + MAX_BODY_BYTES, tooLarge);
  const form = await new Response(bytes, { headers: request.headers }).formData().catch(() => null);
  const file = form?.get("file");
  if (!(file instanceof File))
    throw new Problem("invalid_input", { detail: "file: must be a file in a multipart/form-data body" });
  if (file.size > limit) throw new Problem(tooLarge);
  return file.bytes();
}

export async function parseBody<T>(request: Request, schema: z.ZodType<T>, limit?: number): Promise<T> {
  const body = await readBody(request, limit);
  try {
    return parse(schema, JSON.parse(body));
  } catch (error) {
    throw error instanceof SyntaxError
      ? new Problem("invalid_input", { detail: "The body is not JSON." })
      : error;
  }
}

/** A parameter that is left empty counts as not given. */
export function parseQuery<T>(request: Request, schema: z.ZodType<T>): T {
  const given = [...new URL(request.url).searchParams].filter(([, value]) => value !== "");
  return parse(schema, Object.fromEntries(given));
}

export type Call<Params> = { request: Request; params: Params; person: Person; runtime: Runtime };

/** Every route of `/api/v1` that holds anyone's data is one of these: signed in, same origin, problems as JSON. */
export function route<Params = object>(
  handle: (call: Call<Params>) => Promise<Response>,
): (request: Request, context: { params: Promise<Params> }) => Promise<Response> {
  return (request, context) =>
    withRequestId(request, async () => {
      let locale: Locale = "en";
      try {
        const runtime = await getRuntime();
        if (!isSameOrigin(request.headers, runtime.settings.url)) throw new Problem("cross_origin");
        const person = await requirePerson();
        locale = person.locale;
        return await handle({ request, params: await context.params, person, runtime });
      } catch (error) {
        return problemResponse(await asProblem(error), locale);
      }
    });
}
