import { APICallError } from "ai";
import type { ProblemCode } from "../config/problem.ts";

// Mistral and OpenRouter answer 400 to a name that they do not know.
const UNKNOWN_MODEL = /invalid.model|not a valid model|model.not.found/i;

/** Names the cause of a failed call. The server's own words go no further: they may quote the prompt. */
export function causeOf(error: unknown): ProblemCode {
  return APICallError.isInstance(error)
    ? causeOfRefusal(error.statusCode, error.responseBody ?? "")
    : "model_failed";
}

/** `status` is undefined when there was no answer. */
export function causeOfRefusal(status: number | undefined, body: string): ProblemCode {
  if (status === undefined || status === 502 || status === 503) return "model_unreachable";
  if (status === 408 || status === 504) return "model_timeout";
  if (status === 402 || (status === 429 && /insufficient_quota/.test(body))) return "model_no_credit";
  if (status === 429) return "model_rate_limited";
  // OpenRouter answers 403 to what its moderation flags, and Gemini 400 to a wrong key.
  if (status === 403 && /moderation|flagged/i.test(body)) return "model_rejected";
  if (status === 401 || status === 403 || (status === 400 && /api.?key/i.test(body)))
    return "model_key_refused";
  if (status === 404 || (status === 400 && UNKNOWN_MODEL.test(body))) return "model_not_found";
  if (status < 400 || status >= 500) return "model_failed";
  return /context.(length|size|window)|too (long|large)/i.test(body)
    ? "model_window_exceeded"
    : "model_rejected";
}

/** The server is busy, slow or away, whatever it was sent. A 500 is left out: some answer so to one bad text. */
export function isServerOutage(error: unknown): boolean {
  if (APICallError.isInstance(error)) return error.isRetryable && error.statusCode !== 500;
  return error instanceof Error && error.name === "TimeoutError";
}
