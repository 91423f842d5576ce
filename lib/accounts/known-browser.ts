// A browser that has signed in to an account keeps a cookie that says so, and its guesses are counted apart.
// Strangers who keep an account's sign-in waiting then do not keep its owner out.
import { createHmac } from "node:crypto";
import type { GenericEndpointContext } from "better-auth";
import { constantTimeEqual } from "better-auth/crypto";
import { DAY, SECOND } from "../config/clock.ts";

// As long as browsers allow.
const ATTRIBUTES = { maxAge: (400 * DAY) / SECOND, path: "/api/auth" };
const COOKIE = "known_browser";

function markOf({ context }: GenericEndpointContext, email: string): string {
  return createHmac("sha256", context.secret).update(`${COOKIE} ${email.toLowerCase()}`).digest("base64url");
}

export function isKnownBrowser(context: GenericEndpointContext, email: string): boolean {
  const mark = context.getCookie(context.context.createAuthCookie(COOKIE).name);
  return constantTimeEqual(mark ?? "", markOf(context, email));
}

export function rememberBrowser(context: GenericEndpointContext, email: string): void {
  if (isKnownBrowser(context, email)) return;
  const { name, attributes } = context.context.createAuthCookie(COOKIE, ATTRIBUTES);
  context.setCookie(name, markOf(context, email), attributes);
}
