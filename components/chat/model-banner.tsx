"use client";

import { LoaderCircle, TriangleAlert } from "lucide-react";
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

  const isWarning = status.phase === "ready" || status.phase === "missing";
  return (
    <aside
      className={`flex shrink-0 items-center justify-center gap-2.5 px-4 py-2 text-[0.8125rem] leading-snug ${isWarning ? "bg-notice" : "bg-wash"}`}
    >
      {isWarning ? (
        <>
          <TriangleAlert size={16} className="shrink-0" />
          <p>
            {t(status.phase === "ready" ? "starter" : "missing")}{" "}
            {!isAtSetup && (
              <a href="/setup" className="whitespace-nowrap font-semibold underline underline-offset-2">
                {t(status.phase === "ready" ? "better" : "setUp")}
              </a>
            )}
          </p>
        </>
      ) : (
        <>
          <LoaderCircle size={16} className="shrink-0 text-accent motion-safe:animate-spin" />
          {(status.phase === "converting" || status.phase === "loading") && (
            <p className="wrap-anywhere">{t(status.phase, { name: status.name })}</p>
          )}
          {status.phase === "downloading" && (
            <label className="wrap-anywhere flex flex-col gap-1.5 tabular-nums">
              {t("downloading", {
                name: status.name,
                done: Math.round(status.doneBytes / MEGABYTE),
                total: Math.round(status.totalBytes / MEGABYTE),
              })}
              <progress
                value={status.doneBytes}
                max={status.totalBytes}
                className="h-1.5 w-full appearance-none overflow-hidden rounded-full bg-surface [&::-moz-progress-bar]:bg-brand [&::-webkit-progress-bar]:bg-surface [&::-webkit-progress-value]:bg-brand"
              />
            </label>
          )}
        </>
      )}
    </aside>
  );
}
