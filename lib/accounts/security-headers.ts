import { DAY, SECOND } from "../config/clock.ts";
import { type Address, forwardedScheme } from "./https.ts";

const UNUSED_FEATURES = [
  "accelerometer",
  "camera",
  "display-capture",
  "geolocation",
  "gyroscope",
  "hid",
  "magnetometer",
  "microphone",
  "midi",
  "payment",
  "serial",
  "usb",
];

const ALWAYS = {
  // proxy.ts replaces it on pages. It leaves `default-src` open, since a worker's script runs under it.
  "content-security-policy": "frame-ancestors 'none'; base-uri 'none'; object-src 'none'",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "permissions-policy": UNUSED_FEATURES.map((feature) => `${feature}=()`).join(", "),
  // One-time links carry their token in the path.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

const API = { "content-security-policy": "default-src 'none'; frame-ancestors 'none'" };
const NEVER_STORED = /^\/(admin|setup|two-step|api\/auth)([/?]|$)/;
// Without subdomains, which may be someone else's to decide on.
const HSTS = { "strict-transport-security": `max-age=${(365 * DAY) / SECOND}` };

/** For every response. They are not in Next's configuration, since one build serves both HTTP and HTTPS. */
export function securityHeaders(
  address: Address,
  path: string,
  forwardedProto: unknown,
): Record<string, string> {
  const scheme = forwardedScheme(address, forwardedProto) ?? address.url.split(":")[0];
  return {
    ...ALWAYS,
    ...(path.startsWith("/api/") && API),
    ...(NEVER_STORED.test(path) && { "cache-control": "no-store" }),
    ...(scheme === "https" && HSTS),
  };
}
