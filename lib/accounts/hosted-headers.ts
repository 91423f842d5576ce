import { securityHeaders } from "./security-headers.ts";

type Rule = { source: string; headers: { key: string; value: string }[] };

const HTTPS = { url: "https:", trustProxy: false };

function rule(source: string, example: string, except?: string): Rule {
  const headers = Object.entries(securityHeaders(HTTPS, example, undefined));
  return { source, headers: headers.flatMap(([key, value]) => (key === except ? [] : { key, value })) };
}

/** The same headers as rules for Next's configuration, where Perto's own server does not run. A later rule wins. */
export function hostedHeaders(): Rule[] {
  return [
    // A page's policy comes from proxy.ts.
    rule("/:path*", "/", "content-security-policy"),
    rule("/:area(admin|setup|two-step)/:path*", "/admin", "content-security-policy"),
    rule("/:file(.*\\.(?:svg|js))", "/sw.js"),
    rule("/api/:path*", "/api/"),
    rule("/api/auth/:path*", "/api/auth"),
  ];
}
