const HERE = "http://perto.invalid";

/** The `next` of a page's address, if it is a path on this site. A link must not lead elsewhere by way of a sign-in. */
export function returnPath(next: unknown): string | null {
  if (typeof next !== "string" || !next.startsWith("/")) return null;
  const url = URL.parse(next, HERE);
  // "/.//host" is on this site, but what it resolves to would not be.
  return url?.origin === HERE && !url.pathname.startsWith("//") ? url.pathname + url.search : null;
}

export const leadingTo = (page: string, next: string): string => `${page}?${new URLSearchParams({ next })}`;
