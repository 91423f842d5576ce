import { type CareLine, careLines, labelOf, linkTo } from "@/lib/care/lines.ts";
import type { Theme } from "@/lib/db/tables.ts";
import { CATALOGS, type Catalog } from "@/lib/i18n/catalog.ts";
import { LANGUAGE_TAG, type Locale } from "@/lib/i18n/locale.ts";
import { STYLE } from "./style.ts";

export type OfflineChoices = { language: Locale; theme: Theme; country: string | null };

// It asks before it reloads, and goes on asking: a server that comes back fires no `online` event.
const SCRIPT = `
async function retry() {
  // Opened at its own address, a reload would bring it back for ever.
  if (document.hidden || location.pathname === "/offline") return;
  const answer = await fetch("/sw.js", { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
}
addEventListener("online", retry);
document.addEventListener("visibilitychange", retry);
setInterval(retry, 5000);
document.querySelector("button").addEventListener("click", () =>
  location.pathname === "/offline" ? location.replace("/") : location.reload());
`;

const NO_SIGNAL = `<svg aria-hidden="true" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"><path d="M2 9a15 15 0 0 1 20 0M5.5 12.7a10 10 0 0 1 13 0M9 16.3a5 5 0 0 1 6 0M12 20h0M4 3l16 18"/></svg>`;

const text = (words: string): string => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function careLink(line: CareLine, care: Catalog["care"]): string {
  const label = labelOf(line, care[line.kind]) + (line.note ? ` (${care.notes[line.note]})` : "");
  return `<a href="${linkTo(line)}"><span>${text(label)}</span> <b>${line.contact}</b></a>`;
}

/** A whole page in one response, since nothing else can be fetched when it is shown. */
export function offlineMarkup({ language, theme, country }: OfflineChoices, nonce: string): string {
  const { offlinePage, common, care } = CATALOGS[language];
  return `<!doctype html>
<html lang="${LANGUAGE_TAG[language]}" data-theme="${theme}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(offlinePage.title)} · Perto</title>
<link rel="icon" href="/icon.svg">
<style nonce="${nonce}">${STYLE}</style>
<main>
  ${NO_SIGNAL}
  <div><h1>${text(offlinePage.title)}</h1><p>${text(offlinePage.about)}</p></div>
  <button type="button">${text(common.retry)}</button>
  <details>
    <summary>${text(care.help)}</summary>
    <section>
      <h2>${text(care.title)}</h2>
      <p>${text(care.intro)}</p>
      ${careLines(country)
        .map((line) => careLink(line, care))
        .join("")}
      <p>${text(care.danger)}</p>
    </section>
  </details>
</main>
<script nonce="${nonce}">${SCRIPT}</script>
</html>`;
}
