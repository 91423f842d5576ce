import { hash, timingSafeEqual } from "node:crypto";

/** Whether an Authorization header has this secret. Digests are compared, so not even its length shows in the time taken. */
export function bearsSecret(authorization: string | null | undefined, secret: string): boolean {
  const given = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1] ?? "";
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", secret, "buffer"));
}
