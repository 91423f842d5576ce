import { ArrowUp, Reply, Square, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { countCharacters, MAX_MESSAGE_CHARACTERS } from "@/lib/config/limits.ts";
import { Button } from "../ui/button.tsx";
import { hasTouchKeyboard, isSubmitKey } from "../ui/keys.ts";
import { usePersona } from "../ui/persona.ts";
import { failureOf } from "../ui/request.ts";
import { showToast } from "../ui/toast.tsx";
import { useLive } from "../ui/use-live.ts";
import { useChat, useMessenger } from "./context.ts";
import { COMPOSER_ID } from "./focus-composer.ts";
import { Quoted } from "./quoted.tsx";
import { type Draft, isReplying } from "./store.ts";

const WARN_FROM = 0.9 * MAX_MESSAGE_CHARACTERS;
const TEXT = "px-4 py-2.5 text-base leading-6";

// A press on a button would take focus from the text, and with it a phone's keyboard.
const keepFocus = (event: MouseEvent): void => event.preventDefault();

export function Composer({ placeholder }: { placeholder: string }): ReactNode {
  const t = useTranslations();
  const { name } = usePersona();
  const messenger = useMessenger();
  const { text, quote } = useChat((state) => state.draft);
  const canStop = useChat((state) => state.mayStop ?? isReplying(state));
  const input = useRef<HTMLTextAreaElement>(null);
  const quoteId = useId();
  const length = { count: countCharacters(text.trim()), limit: MAX_MESSAGE_CHARACTERS };
  const isTooLong = length.count > length.limit;
  const canSend = length.count > 0 && !isTooLong;

  const isLive = useLive();
  const focusUnlessTouch = (): void => void (hasTouchKeyboard() || input.current?.focus());
  useEffect(() => {
    if (isLive && !hasTouchKeyboard()) input.current?.focus();
  }, [isLive]);

  const change = (part: Partial<Draft>): void =>
    messenger.store.setState(({ draft }) => ({ draft: { ...draft, ...part } }));
  function send(): void {
    if (canSend) messenger.send();
    focusUnlessTouch();
  }
  function stop(): void {
    messenger.sender.stop().catch((error) => showToast(t(`problems.${failureOf(error)}`)));
    focusUnlessTouch();
  }
  // Stop takes Send's place, where the second half of a double click lands.
  const onStop = ({ detail }: MouseEvent): void => void (detail < 2 && stop());
  function dropQuote(): void {
    change({ quote: null });
    focusUnlessTouch();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && quote && !event.nativeEvent.isComposing) dropQuote();
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="mx-auto w-full max-w-3xl px-2.5 pb-[max(0.375rem,var(--safe-bottom,env(safe-area-inset-bottom)))] sm:px-5">
      <div className="flex items-end gap-2">
        <div className="min-w-0 grow rounded-[1.375rem] bg-bubble shadow-soft ring-1 ring-line has-[textarea:focus-visible]:ring-accent/70 forced-colors:border">
          {quote && (
            <div className="mx-1.5 mt-1.5 flex items-center gap-2.5 rounded-2xl bg-wash pl-3 text-sm leading-snug motion-safe:animate-appear">
              <Reply size={18} className="shrink-0 text-accent" />
              <p id={quoteId} className="wrap-anywhere min-w-0 grow py-1.5">
                <span className="sr-only">{t("chat.replyingTo")} </span>
                <Quoted quote={quote} />
              </p>
              <Button
                look="quiet"
                aria-label={t("chat.dropQuote")}
                onMouseDown={keepFocus}
                onClick={dropQuote}
              >
                <X size={18} />
              </Button>
            </div>
          )}
          <div className="relative">
            {/* An unseen copy gives the height, since `field-sizing` is missing from older phones. */}
            <div
              data-copy={`${text} `}
              className={`wrap-anywhere invisible max-h-[min(10.25rem,30dvh)] overflow-hidden whitespace-pre-wrap after:content-[attr(data-copy)] ${TEXT}`}
            />
            <textarea
              ref={input}
              id={COMPOSER_ID}
              rows={1}
              dir="auto"
              value={text}
              disabled={!isLive}
              aria-label={t("chat.message")}
              aria-invalid={isTooLong}
              aria-describedby={quote ? quoteId : undefined}
              placeholder={placeholder}
              onChange={(event) => change({ text: event.target.value })}
              onKeyDown={onKeyDown}
              className={`absolute inset-0 size-full resize-none outline-hidden placeholder:text-muted focus-visible:outline-hidden ${TEXT}`}
            />
          </div>
        </div>
        {canStop && length.count === 0 ? (
          <Button
            key="stop"
            look="round"
            aria-label={t("chat.stop")}
            onMouseDown={keepFocus}
            onClick={onStop}
          >
            <Square size={14} fill="currentColor" />
          </Button>
        ) : (
          <Button
            key="send"
            look="round"
            aria-label={t("chat.send")}
            disabled={!canSend}
            onMouseDown={keepFocus}
            onClick={send}
          >
            <ArrowUp size={20} strokeWidth={2.5} />
          </Button>
        )}
      </div>
      {isTooLong ? (
        <p role="alert" className="pt-1.5 text-center text-danger text-xs">
          {t("chat.tooLong", length)}
        </p>
      ) : (
        <p className="pt-1.5 text-center text-muted text-xs">
          {length.count >= WARN_FROM ? t("chat.count", length) : t("chat.notice", { name })}
        </p>
      )}
    </div>
  );
}
