import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { currentPerson, defaultLocality } from "@/app/session.ts";
import { KeepOfflinePage } from "./keep-offline-page.tsx";

export async function ServiceWorker(): Promise<ReactNode> {
  const language = await getLocale();
  const person = await currentPerson().catch(() => undefined);
  // With the database down, what the device already has is better than a stranger's page.
  if (person === undefined) return null;
  return (
    <KeepOfflinePage
      language={language}
      theme={person?.theme ?? "system"}
      country={(person ?? (await defaultLocality())).country}
    />
  );
}
