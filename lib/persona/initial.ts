import { hash } from "node:crypto";

/** Stands in for a persona's artwork: the first letter of her name, in white on a colour of her own. */
export function drawInitial({ slug, name }: { slug: string; name: string }): string {
  const letter = /[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0].toUpperCase() ?? "";
  // From blue to rose, where white is easy to read.
  const hue = 205 + (hash("sha256", slug, "buffer").readUInt16BE() % 140);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="0 0 200 200">
<linearGradient id="ground" x2="1" y2="1"><stop stop-color="hsl(${hue},60%,56%)"/><stop offset="1" stop-color="hsl(${hue + 25},54%,38%)"/></linearGradient>
<path d="M0 0h200v200H0z" fill="url(#ground)"/>
<text x="100" y="133" fill="#fff" font-family="ui-rounded,system-ui,sans-serif" font-size="92" font-weight="600" text-anchor="middle">${letter}</text>
</svg>`;
}
