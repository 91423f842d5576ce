import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Bubble } from "./bubble.tsx";
import { useChat, useMessenger } from "./context.ts";

const SLOW_AFTER_MS = 15_000;
const DOT_DELAYS = ["0ms", "200ms", "400ms"];

function Typing({ name }: { name: string }): ReactNode {
  const t = useTranslations("chat");
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div
      role="status"
      aria-label={t("typing", { name })}
      className="flex items-center gap-3 text-muted text-xs"
    >
      <span className="flex h-9 items-center gap-1 rounded-[1.25rem] rounded-bl-md bg-raised px-4">
        {DOT_DELAYS.map((animationDelay) => (
          <span
            key={animationDelay}
            style={{ animationDelay }}
            className="size-1.5 rounded-full bg-muted motion-safe:animate-pulse"
          />
        ))}
      </span>
      {isSlow && t("slow")}
    </div>
  );
}

/** What is not in the log yet: unsent messages, the reply under way, a failure. */
export function Pending({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  const messenger = useMessenger();
  const outbox = useChat((state) => state.outbox);
  const failure = useChat((state) => state.failure);
  const replyText = useChat((state) => Object.values(state.following)[0]);

  return (
    <>
      {outbox.map(({ id, text, failure: code }) => (
        <div key={id}>
          <Bubble isMine isFaded author={t("chat.you")}>
            {text}
          </Bubble>
          {code && (
            <div role="alert" className="flex flex-wrap items-center justify-end gap-x-1 text-danger text-sm">
              {t("chat.notSent")} {t(`problems.${code}`)}
              <Button look="quiet" className="underline" onClick={() => messenger.retry(id)}>
                {t("common.retry")}
              </Button>
              <Button look="quiet" className="underline" onClick={() => messenger.discard(id)}>
                {t("chat.discard")}
              </Button>
            </div>
          )}
        </div>
      ))}
      {replyText && (
        <Bubble isMine={false} author={name}>
          {replyText}
        </Bubble>
      )}
      {replyText !== undefined && <Typing key={replyText} name={name} />}
      {failure?.text && (
        <Bubble isMine={false} author={name} footer={t("chat.unfinished")}>
          {failure.text}
        </Bubble>
      )}
      {failure && (
        <div
          role="alert"
          className="mt-2 flex items-center justify-between gap-3 rounded-2xl border border-line py-2 pr-2 pl-4 text-sm"
        >
          <p>
            <span className="text-danger">{t(`problems.${failure.code}`)}</span>{" "}
            <span className="text-muted">{t("chat.saved")}</span>
          </p>
          <Button look="secondary" className="shrink-0" onClick={() => messenger.retry(failure.messageId)}>
            {t("common.retry")}
          </Button>
        </div>
      )}
    </>
  );
}
