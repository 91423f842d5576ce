/** `host` is there when the label does not tell where the link leads. */
export type Link = { type: "link"; href: string; host?: string };

const SAFE = /^(?:https?:\/\/|mailto:)/i;
const ADDRESS =
  /(?<![\w.+@/-])(?:(?:https?:\/\/|www\.|mailto:)[^\s<>"]+|[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,24}\b)/gi;
const PUNCTUATION = ".,;:!?…'’”*~]}";

/** Null for anything but a web or a mail address. */
export function linkTo(href: string, label: string): Link | null {
  if (!SAFE.test(href) || !URL.canParse(href)) return null;
  const { host, pathname } = new URL(href);
  const destination = host || pathname;
  if (!destination) return null;
  const [named] = label.replace(SAFE, "").split(/[/?#]/, 1);
  return {
    type: "link",
    href,
    host: named?.toLowerCase() === destination.toLowerCase() ? undefined : destination,
  };
}

/** The sentence's own full stop, or the bracket around it, is no part of an address. */
function withoutTrail(address: string): string {
  let unopened = address.split(")").length - address.split("(").length;
  let end = address.length;
  for (; end > 0; end--) {
    const last = address.charAt(end - 1);
    if (last === ")" && unopened > 0) unopened--;
    else if (!PUNCTUATION.includes(last)) break;
  }
  return address.slice(0, end);
}

function hrefOf(address: string): string {
  if (SAFE.test(address)) return address;
  return /^www\./i.test(address) ? `https://${address}` : `mailto:${address}`;
}

/** Cuts a text around its bare addresses. */
export function withLinks(text: string): (string | (Link & { spans: string[] }))[] {
  const parts: ReturnType<typeof withLinks> = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(ADDRESS)) {
    const address = withoutTrail(found);
    const link = address.toLowerCase() !== "www" && linkTo(hrefOf(address), address);
    if (!link) continue;
    parts.push(text.slice(done, index), { ...link, spans: [address] });
    done = index + address.length;
  }
  return [...parts, text.slice(done)].filter(Boolean);
}
