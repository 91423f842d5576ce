"use client";

import { CloudOff } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { SECOND } from "@/lib/config/clock.ts";
import type { ModelsView } from "@/lib/conversation/health.ts";
import type { LiveView } from "@/lib/conversation/views.ts";
import { Notices } from "../care/notices.tsx";
import { useOpenChat } from "../list/open-chat.ts";
import { PersonaContext, usePersona } from "../ui/persona.ts";
import { Composer } from "./composer.tsx";
import { MessengerContext, useChat, useMessenger } from "./context.ts";
import { Header } from "./header.tsx";
import { LaterOverlays } from "./later-overlays.tsx";
import { Messenger } from "./messenger.ts";
import { ModelBanner } from "./model-banner.tsx";
import { isReplying } from "./store.ts";
import { Transcript } from "./transcript.tsx";
import { useJump } from "./use-jump.ts";
import { useVisibleArea } from "./use-visible-area.ts";

type Props = {
  persona: { slug: string; name: string; tagline: string };
  live: LiveView;
  showsProgress: boolean;
  /** The consent to progression. */
  isGrowing: boolean;
  /** The daily cap has been reached. */
  isCapped: boolean;
  models: ModelsView;
  lines: CareLine[];
};

/** Keeps the chat in step with the server and with the list, and says when it cannot. */
function Connection({ isModelReady }: { isModelReady: boolean }): ReactNode {
  const t = useTranslations("chat");
  const messenger = useMessenger();
  const { slug } = usePersona();
  const jump = useEffectEvent(useJump());
  const isOffline = useChat((state) => state.isOffline);

  useEffect(() => {
    messenger.connect();
    // Renews the session's cookie, once the page has settled.
    const renewal = setTimeout(() => fetch("/api/auth/get-session").catch(() => {}), SECOND);
    return () => {
      clearTimeout(renewal);
      messenger.disconnect();
    };
  }, [messenger]);

  // The link may also be in a dialog over this very chat.
  const linked = useSearchParams().get("message");
  useEffect(() => {
    if (!linked) return;
    messenger.store.setState({ chosen: null, panel: null });
    jump(linked);
    // A reload then opens at the end, as usual.
    history.replaceState(null, "", location.pathname);
  }, [messenger, linked]);

  // A message sent during the download is answered as soon as the model is there.
  useEffect(() => {
    const isWaiting = messenger.store.getState().reply?.failure === "model_loading";
    if (isModelReady && isWaiting) messenger.sender.retryReply().catch(() => {});
  }, [messenger, isModelReady]);

  const last = useChat(({ outbox, latest }) => outbox.at(-1)?.message ?? latest.messages.at(-1) ?? null);
  const isTyping = useChat(isReplying) && !isOffline;
  const mood = useChat((state) => state.relationship.mood);
  useEffect(() => {
    useOpenChat.setState({ chat: { slug, last, isTyping, mood } });
    return () => useOpenChat.setState({ chat: null });
  }, [slug, last, isTyping, mood]);

  return (
    <div aria-live="polite" className="pointer-events-none absolute inset-x-3 top-2 z-10 flex justify-center">
      {isOffline && (
        <p className="flex items-center gap-2 rounded-full bg-ink px-4 py-2 text-sm text-surface shadow-float motion-safe:animate-appear">
          <CloudOff size={16} className="shrink-0" />
          {t("offline")}
        </p>
      )}
    </div>
  );
}

export function Chat({ persona, live, showsProgress, isGrowing, isCapped, models, lines }: Props): ReactNode {
  const [messenger] = useState(() => new Messenger(persona.slug, live));
  useVisibleArea();
  const { tagline } = persona;
  return (
    <MessengerContext value={messenger}>
      <PersonaContext value={persona}>
        <div className="flex h-[var(--visible-height,100dvh)] min-w-0 grow top-[var(--visible-top,0)] max-lg:fixed max-lg:inset-x-0 lg:sticky">
          <div className="flex min-w-0 grow flex-col bg-glow pr-[env(safe-area-inset-right)] pl-[env(safe-area-inset-left)]">
            <Header tagline={tagline} lines={lines} showsProgress={showsProgress} />
            <ModelBanner models={models} />
            <main className="relative flex min-h-0 grow flex-col">
              <Connection isModelReady={models.chat.phase === "ready"} />
              <Transcript lines={lines} showsLevels={showsProgress} />
              <Notices isCapped={isCapped} />
              <Composer />
            </main>
          </div>
          <LaterOverlays tagline={tagline} showsProgress={showsProgress} isGrowing={isGrowing} />
        </div>
      </PersonaContext>
    </MessengerContext>
  );
}
