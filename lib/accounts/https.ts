import type { Settings } from "../config/settings.ts";

export type Address = Pick<Settings, "url" | "trustProxy">;

/** `forwarded` is `X-Forwarded-Proto`, which counts only from the operator's own proxy. Null if that says nothing. */
export function forwardedScheme({ trustProxy }: Address, forwarded: unknown): string | null {
  if (!trustProxy || typeof forwarded !== "string") return null;
  return forwarded.split(",").at(-1)?.trim().toLowerCase() || null;
}

export function needsSecureCookies(address: Address, headers: Headers): boolean {
  return (
    address.url.startsWith("https:") || forwardedScheme(address, headers.get("x-forwarded-proto")) === "https"
  );
}

/** better-auth goes by `PERTO_URL` alone, once, at the start. */
export function secureCookies(headers: Headers): void {
  const cookies = headers.getSetCookie();
  headers.delete("set-cookie");
  for (const cookie of cookies)
    headers.append("set-cookie", /; Secure(;|$)/i.test(cookie) ? cookie : `${cookie}; Secure`);
}
