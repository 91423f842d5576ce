import { toLocale } from "@/lib/i18n/locale.ts";
import { offlineMarkup } from "./markup.ts";

/** It reads no session. A choice that is missing or unknown gets the default. */
export function GET(request: Request): Response {
  const query = new URL(request.url).searchParams;
  const theme = query.get("theme");
  const country = query.get("country") ?? "";
  // The proxy puts the same policy on the response, and the cache keeps the two together.
  const nonce = /'nonce-([\w+/=]+)'/.exec(request.headers.get("content-security-policy") ?? "")?.[1] ?? "";
  const markup = offlineMarkup(
    {
      language: toLocale(query.get("language") ?? undefined) ?? "en",
      theme: theme === "light" || theme === "dark" ? theme : "system",
      country: /^[A-Z]{2}$/.test(country) ? country : null,
    },
    nonce,
  );
  return new Response(markup, {
    headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" },
  });
}
