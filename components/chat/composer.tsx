import { ArrowUp, Square } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { countCharacters, MAX_MESSAGE_CHARACTERS } from "@/lib/config/limits.ts";
import { Button } from "../ui/button.tsx";
import { hasTouchKeyboard, isSubmitKey } from "../ui/keys.ts";
import { useLive } from "../ui/use-live.ts";
import { useChat, useMessenger } from "./context.ts";

const WARN_FROM = 0.9 * MAX_MESSAGE_CHARACTERS;

export function Composer({ name }: { name: string }): ReactNode {
  const t = useTranslations("chat");
  const messenger = useMessenger();
  const draft = useChat((state) => state.draft);
  const isReplying = useChat((state) => Object.keys(state.following).length > 0);
  const input = useRef<HTMLTextAreaElement>(null);
  const length = { count: countCharacters(draft.trim()), limit: MAX_MESSAGE_CHARACTERS };
  const isTooLong = length.count > length.limit;
  const canSend = length.count > 0 && !isTooLong;

  const isLive = useLive();
  useEffect(() => {
    if (isLive && !hasTouchKeyboard()) input.current?.focus();
  }, [isLive]);

  function send(): void {
    if (canSend) messenger.sendDraft();
    input.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="px-3 pt-2 pb-[max(0.5rem,env(safe-area-inset-bottom))]">
      <div className="flex items-end gap-2">
        <textarea
          ref={input}
          rows={1}
          dir="auto"
          value={draft}
          disabled={!isLive}
          aria-label={t("message")}
          aria-invalid={isTooLong}
          placeholder={t("placeholder", { name })}
          onChange={(event) => messenger.store.setState({ draft: event.target.value })}
          onKeyDown={onKeyDown}
          className="field-sizing-content max-h-40 min-h-11 w-full min-w-0 resize-none rounded-3xl bg-raised px-4 py-2.5 text-base placeholder:text-muted focus-visible:outline-offset-0"
        />
        {isReplying && length.count === 0 ? (
          <Button key="stop" look="round" aria-label={t("stop")} onClick={() => messenger.stop()}>
            <Square size={14} fill="currentColor" />
          </Button>
        ) : (
          <Button key="send" look="round" aria-label={t("send")} disabled={!canSend} onClick={send}>
            <ArrowUp size={20} />
          </Button>
        )}
      </div>
      {isTooLong ? (
        <p role="alert" className="pt-1.5 text-center text-danger text-xs">
          {t("tooLong", length)}
        </p>
      ) : (
        <p className="pt-1.5 text-center text-muted text-xs">
          {length.count >= WARN_FROM ? t("count", length) : t("notice", { name })}
        </p>
      )}
    </div>
  );
}
