"use client";

import { usePathname, useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import type { Health, ModelsView } from "@/lib/conversation/health.ts";
import type { ModelStatus } from "@/lib/models/status.ts";

const POLL_MS = 1000;
const MEGABYTE = 1_000_000;

/** Follows the chat model while it arrives. When it has, or has failed, the page is rendered again. */
function useArrivingModel(rendered: ModelStatus): ModelStatus {
  const router = useRouter();
  const [polled, setPolled] = useState<ModelStatus | null>(null);
  const isArriving = rendered.phase !== "ready" && rendered.phase !== "missing";

  useEffect(() => {
    if (!isArriving) return;
    const poll = async (): Promise<void> => {
      const { models }: Health = await (await fetch("/api/health")).json();
      if (models.chat.phase === "ready" || models.chat.phase === "missing") router.refresh();
      else setPolled(models.chat);
    };
    // A poll that fails is made up for by the next.
    const timer = setInterval(() => poll().catch(() => {}), POLL_MS);
    return () => {
      clearInterval(timer);
      setPolled(null);
    };
  }, [isArriving, router]);
  return polled ?? rendered;
}

export function ModelBanner({ models }: { models: ModelsView }): ReactNode {
  const t = useTranslations("models");
  const status = useArrivingModel(models.chat);
  const isAtSetup = usePathname() === "/setup";
  if (status.phase === "off" || (status.phase === "ready" && !models.starter)) return null;

  const link = (text: string): ReactNode =>
    !isAtSetup && (
      <a href="/setup" className="whitespace-nowrap font-medium underline">
        {text}
      </a>
    );
  return (
    <aside className="bg-notice px-4 py-2 text-center text-sm">
      {status.phase === "ready" && (
        <p>
          {t("starter")} {link(t("better"))}
        </p>
      )}
      {status.phase === "missing" && (
        <p>
          {t("missing")} {link(t("setUp"))}
        </p>
      )}
      {(status.phase === "converting" || status.phase === "loading") && (
        <p>{t(status.phase, { name: status.name })}</p>
      )}
      {status.phase === "downloading" && (
        <label className="flex flex-col items-center gap-1">
          {t("downloading", {
            name: status.name,
            done: Math.round(status.doneBytes / MEGABYTE),
            total: Math.round(status.totalBytes / MEGABYTE),
          })}
          <progress
            value={status.doneBytes}
            max={status.totalBytes}
            className="h-3 w-full max-w-xs accent-accent"
          />
        </label>
      )}
    </aside>
  );
}
