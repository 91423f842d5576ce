"use client";

import { type ReactNode, useEffect } from "react";
import type { OfflineChoices } from "@/app/offline/markup.ts";
import { keepCountry } from "./kept-country.ts";

async function keepPage({ language, theme, country }: OfflineChoices, signal: AbortSignal): Promise<void> {
  if (!(await navigator.serviceWorker.register("/sw.js"))) return;
  const query = new URLSearchParams({ language, theme, country: country ?? "" });
  // With no cookie, the page cannot hold anything but these three choices.
  const page = await fetch(`/offline?${query}`, { credentials: "omit", priority: "low", signal });
  if (page.ok) await (await caches.open("offline")).put("/offline", page);
}

/** Registers the worker, and keeps the page that it shows in step with the person's choices. */
export function KeepOfflinePage({ language, theme, country }: OfflineChoices): ReactNode {
  useEffect(() => {
    keepCountry(country);
    const superseded = new AbortController();
    // Plain HTTP has no workers and a private window may refuse them. Perto works without, and the next visit tries again.
    keepPage({ language, theme, country }, superseded.signal).catch(() => undefined);
    return () => superseded.abort();
  }, [language, theme, country]);
  return null;
}
