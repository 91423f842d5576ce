import { MINUTE, SECOND } from "../config/clock.ts";

// A quota may be raised, or the header be wrong, so the server is asked again at least this often.
const LONGEST_REST = MINUTE;

/** The header holds seconds or a date. */
function restAfter({ status, headers }: Response, now: number): number {
  const asked = (status === 429 || status === 503) && headers.get("retry-after");
  if (!asked) return 0;
  return Math.min(LONGEST_REST, Number(asked) * SECOND || Date.parse(asked) - now || 0);
}

/**
 * Leaves a server alone for as long as it has asked, since refused calls may count against its limit too.
 * Meanwhile each call gets the same refusal at once, and so goes on to a fallback.
 */
export function heedingRetryAfter(send: typeof fetch, now = Date.now): typeof fetch {
  let refusal = { until: 0, status: 0, body: "" };
  return async (url, init) => {
    if (now() >= refusal.until) {
      const response = await send(url, init);
      const restMs = restAfter(response, now());
      if (restMs <= 0) return response;
      refusal = { until: now() + restMs, status: response.status, body: await response.text() };
    }
    return new Response(refusal.body, { status: refusal.status });
  };
}
