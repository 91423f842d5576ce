import { CircleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { RichText } from "../text/rich-text.tsx";
import { Button } from "../ui/button.tsx";
import { usePersona } from "../ui/persona.ts";
import { outcomeOf } from "../ui/request.ts";
import { type FailureCode, useSubmit } from "../ui/use-submit.tsx";
import { Bubble } from "./bubble.tsx";
import { Byline } from "./byline.tsx";
import { useChat, useMessenger } from "./context.ts";
import { keepFocusNearby } from "./focus-composer.ts";
import { isReplying } from "./store.ts";

const SLOW_AFTER_MS = 15_000;
const HERS = { role: "assistant", speaker: null };
const DOT_DELAYS = ["", "[animation-delay:160ms]!", "[animation-delay:320ms]!"];

function Dots({ className }: { className: string }): ReactNode {
  const t = useTranslations("chat");
  const { name } = usePersona();
  return (
    <span
      role="status"
      aria-label={t("typing", { name })}
      className={`flex h-5.5 items-center gap-1 ${className}`}
    >
      {DOT_DELAYS.map((delay) => (
        <span
          key={delay}
          className={`size-1.75 rounded-full bg-accent opacity-45 motion-safe:animate-typing ${delay}`}
        />
      ))}
    </span>
  );
}

/** Its key starts the wait again. */
function SlowHint(): ReactNode {
  const t = useTranslations("chat");
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p aria-live="polite" className="px-2 text-muted text-xs not-empty:pt-1.5">
      {isSlow && t("slow")}
    </p>
  );
}

function Failure({ code }: { code: FailureCode }): ReactNode {
  const t = useTranslations();
  const { sender } = useMessenger();
  const { submit, isBusy, error } = useSubmit();
  function retry(): void {
    keepFocusNearby();
    submit(() => outcomeOf(sender.retryReply()));
  }
  return (
    <div className="mt-2.5 flex max-w-lg flex-wrap items-center gap-3 rounded-[1.25rem] bg-surface p-3 pl-4 text-sm shadow-soft motion-safe:animate-arrive">
      <div role="alert" className="flex grow basis-52 items-start gap-2.5">
        <CircleAlert size={18} className="mt-px shrink-0 text-danger" />
        <p>
          {t(`problems.${code}`)} <span className="text-muted">{t("chat.saved")}</span>
        </p>
      </div>
      <Button look="secondary" className="ml-auto" disabled={isBusy} onClick={retry}>
        {t("common.retry")}
      </Button>
      {error}
    </div>
  );
}

/** Her reply before it is in the log: dots, then its text so far, or why it failed. Only this is drawn as it grows. */
export function Reply(): ReactNode {
  const t = useTranslations("chat");
  const { name } = usePersona();
  const reply = useChat((state) => state.reply);
  const isUnderWay = useChat(isReplying);
  const isOffline = useChat((state) => state.isOffline);
  const failure = isUnderWay ? null : reply?.failure;
  // A new message takes the place of a failed reply.
  const text = isUnderWay && reply?.failure ? "" : (reply?.text ?? "");
  const isTyping = isUnderWay && !isOffline;
  return (
    <>
      {(text || isTyping) && (
        <article
          aria-label={name}
          data-pending="reply"
          className="mt-2.5 flex origin-bottom-left flex-col items-start pl-(--gutter) motion-safe:animate-arrive"
        >
          <Bubble isMine={false} startsGroup>
            <Byline {...HERS} />
            {text ? (
              <div data-text className="flow-root">
                <RichText
                  text={text}
                  isStreaming
                  trailing={isTyping && <Dots className="float-right pl-3" />}
                />
              </div>
            ) : (
              <Dots className="px-1" />
            )}
          </Bubble>
          {failure && <p className="px-2 pt-1 text-muted text-xs">{t("unfinished")}</p>}
          {isTyping && <SlowHint key={text.length} />}
        </article>
      )}
      {failure && <Failure code={failure} />}
    </>
  );
}
