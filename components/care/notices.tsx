import { Bot, type LucideIcon, Moon, Users, X } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useChat } from "../chat/context.ts";
import { focusComposer } from "../chat/focus-composer.ts";
import { Button } from "../ui/button.tsx";
import { useDates } from "../ui/dates.tsx";
import { hasTouchKeyboard } from "../ui/keys.ts";
import { usePersona } from "../ui/persona.ts";
import { BARRIERS } from "./barriers.ts";
import { onSent } from "./turn-notices.ts";
import { useAiNotice } from "./use-ai-notice.ts";

type NoticeProps = { icon: LucideIcon; link?: string; onDismiss?(): void; children: string };

function Notice({ icon: Icon, link, onDismiss, children }: NoticeProps): ReactNode {
  const t = useTranslations("notices");
  function dismiss(): void {
    onDismiss?.();
    if (!hasTouchKeyboard()) focusComposer();
  }
  return (
    <div className="mb-2 flex min-h-11 items-center gap-2.5 rounded-2xl bg-wash pl-3.5 text-[0.8125rem] leading-snug">
      <Icon size={18} className="shrink-0 text-accent" />
      <p className={`min-w-0 grow py-2 ${onDismiss ? "" : "pr-3.5"}`}>
        {children}{" "}
        {link && (
          <Link
            href="/settings#time"
            prefetch={false}
            className="whitespace-nowrap font-semibold underline underline-offset-2"
          >
            {link}
          </Link>
        )}
      </p>
      {onDismiss && (
        <Button look="quiet" aria-label={t("dismiss")} onClick={dismiss}>
          <X size={18} />
        </Button>
      )}
    </div>
  );
}

/** What the app itself has to say, between the transcript and the composer. */
export function Notices({ isCapped }: { isCapped: boolean }): ReactNode {
  const t = useTranslations("notices");
  const { name } = usePersona();
  const ai = useAiNotice();
  const today = useDates().day(new Date().toISOString());
  const [cappedOn, setCappedOn] = useState(isCapped ? today : null);
  const [isNudged, setNudged] = useState(false);
  const noteCap = useEffectEvent((isReached: boolean) => setCappedOn(isReached ? today : null));

  useEffect(
    () =>
      onSent(({ message, notices }) => {
        const kinds = notices.map(({ kind }) => kind);
        noteCap(kinds.includes("cap"));
        setNudged((wasNudged) => !message.crisis && (wasNudged || kinds.includes("nudge")));
      }),
    [],
  );

  const lastStatus = useChat(({ outbox }) => outbox.at(-1)?.status);
  const [wasSending, setWasSending] = useState(false);
  // Only a fresh refusal counts. One kept from an earlier visit may no longer hold.
  useEffect(() => {
    if (wasSending && lastStatus === "daily_cap_reached") noteCap(true);
    if (wasSending && lastStatus && BARRIERS.includes(lastStatus)) location.replace("/");
    setWasSending(lastStatus === "sending");
  }, [lastStatus, wasSending]);

  return (
    <section
      aria-label={t("title")}
      aria-live="polite"
      className="mx-auto w-full max-w-3xl shrink-0 px-2.5 sm:px-5"
    >
      {isNudged && (
        <Notice icon={Users} link={t("seeTime")} onDismiss={() => setNudged(false)}>
          {t("nudge")}
        </Notice>
      )}
      {cappedOn === today && (
        <Notice icon={Moon} link={t("seeTime")}>
          {t("cap")}
        </Notice>
      )}
      {ai.isShown && (
        <Notice icon={Bot} onDismiss={ai.dismiss}>
          {t("ai", { name })}
        </Notice>
      )}
    </section>
  );
}
