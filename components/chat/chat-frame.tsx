import { CloudOff } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { SECOND } from "@/lib/config/clock.ts";
import type { ModelsView } from "@/lib/conversation/health.ts";
import { useOpenChat } from "../list/open-chat.ts";
import { useChat, useMessenger } from "./context.ts";
import { ModelBanner } from "./model-banner.tsx";
import { isTyping } from "./store.ts";
import { useJump } from "./use-jump.ts";
import { useVisibleArea } from "./use-visible-area.ts";

/** Keeps the chat in step with the server and with the list, and says when it cannot. */
function Connection({ isModelReady }: { isModelReady: boolean }): ReactNode {
  const t = useTranslations("chat");
  const messenger = useMessenger();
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
  const showsTyping = useChat(isTyping);
  const mood = useChat((state) => state.relationship?.mood);
  const title = useChat((state) => state.room?.title);
  useEffect(() => {
    useOpenChat.setState({
      chat: { path: messenger.channel.path, last, isTyping: showsTyping, mood, title },
    });
    return () => useOpenChat.setState({ chat: null });
  }, [messenger, last, showsTyping, mood, title]);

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

type Props = { header: ReactNode; models: ModelsView; overlays: ReactNode; children: ReactNode };

/** Lays a conversation out over what a keyboard leaves of the screen, and connects it. */
export function ChatFrame({ header, models, overlays, children }: Props): ReactNode {
  useVisibleArea();
  return (
    <div className="flex h-[var(--visible-height,100dvh)] min-w-0 grow top-[var(--visible-top,0)] max-lg:fixed max-lg:inset-x-0 lg:sticky">
      <div className="flex min-w-0 grow flex-col bg-glow pr-[env(safe-area-inset-right)] pl-[env(safe-area-inset-left)]">
        {header}
        <ModelBanner models={models} />
        <main className="relative flex min-h-0 grow flex-col">
          <Connection isModelReady={models.chat.phase === "ready"} />
          {children}
        </main>
      </div>
      {overlays}
    </div>
  );
}
