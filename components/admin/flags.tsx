"use client";

import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useId, useRef } from "react";
import { dismissFlag } from "@/app/setup/actions.ts";
import type { Catalog } from "@/lib/i18n/catalog.ts";
import type { Flag } from "@/lib/progression/flags.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { showToast } from "../ui/toast.tsx";
import { useLive } from "../ui/use-live.ts";
import { useSubmit } from "../ui/use-submit.tsx";

// Guests have no name. The end of an id is random, and enough to tell them apart.
const GUEST_TAG_LENGTH = 4;

function FlagRow({ flag, now, onCleared }: { flag: Flag; now: number; onCleared(): void }): ReactNode {
  const t = useTranslations("flags");
  const format = useFormatter();
  const id = useId();
  const isLive = useLive();
  const { submit, isBusy, error } = useSubmit();
  const { conversationId, persona, email, reason, step, from, until } = flag;
  // An analyser that was added later has no wording, and goes by its name.
  const wording = `reasons.${reason as keyof Catalog["flags"]["reasons"]}` as const;
  const when = (at: number): string => format.dateTime(at, { dateStyle: "short", timeStyle: "short" });
  const isRunning = now < until;

  const clear = (): void =>
    submit(async () => {
      const outcome = await dismissFlag(conversationId);
      if (outcome.ok) onCleared();
      return outcome;
    });

  return (
    <li className="flex flex-col gap-1.5 p-4 text-sm">
      <p id={id} className="wrap-anywhere font-medium">
        {email ?? t("guest", { tag: conversationId.slice(-GUEST_TAG_LENGTH) })}
      </p>
      <p>{t.has(wording) ? t(wording) : reason}</p>
      {/* The server's and the browser's locale data can differ by a space. */}
      <p suppressHydrationWarning className="text-muted text-xs">
        {t("details", { persona, step, from: when(from) })}
      </p>
      <div className="flex items-center justify-between gap-3">
        <p
          suppressHydrationWarning
          className={`border-l-2 pl-2 text-xs ${isRunning ? "border-accent" : "border-line text-muted"}`}
        >
          {isRunning ? t("running", { until: when(until) }) : t("over")}
        </p>
        <Button
          look="secondary"
          className="shrink-0"
          aria-describedby={id}
          disabled={isBusy || !isLive}
          onClick={clear}
        >
          {t("clear")}
        </Button>
      </div>
      {error}
    </li>
  );
}

/** `now` is the server's. */
export function Flags({ flags, now }: { flags: Flag[]; now: number }): ReactNode {
  const t = useTranslations("flags");
  const list = useRef<HTMLDivElement>(null);
  function onCleared(): void {
    showToast(t("cleared"));
    // The button that had the focus goes with its row.
    list.current?.focus({ preventScroll: true });
  }

  return (
    <Card title={t("title")} hint={t("about")}>
      <div ref={list} tabIndex={-1} className="-m-4 outline-none">
        {flags.length === 0 ? (
          <p className="p-6 text-center text-muted text-sm">{t("empty")}</p>
        ) : (
          <ul className="divide-y divide-line">
            {flags.map((flag) => (
              <FlagRow key={flag.conversationId} flag={flag} now={now} onCleared={onCleared} />
            ))}
          </ul>
        )}
      </div>
    </Card>
  );
}
