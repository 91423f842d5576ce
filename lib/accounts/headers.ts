/** Carries the token of an invitation link with a sign-up. */
export const INVITATION_HEADER = "x-perto-invitation";

/** Behind a proxy, the host that the browser asked for. A page on another site cannot set either header. */
export function requestedHost(headers: Headers): string | null {
  return headers.get("x-forwarded-host") ?? headers.get("host");
}

/** Browsers name the page behind every request that changes something. Other clients name none. */
export function isSameOrigin(headers: Headers, publicUrl: string): boolean {
  const origin = headers.get("origin");
  return origin === null || origin === publicUrl || URL.parse(origin)?.host === requestedHost(headers);
}
