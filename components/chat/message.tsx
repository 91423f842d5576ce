import { Ellipsis, EyeOff, ThumbsDown, ThumbsUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { type MouseEvent, memo, type ReactNode, useRef, useState } from "react";
import type { MessageView } from "@/lib/conversation/views.ts";
import { RichText } from "../text/rich-text.tsx";
import { Button } from "../ui/button.tsx";
import { hasTouchKeyboard } from "../ui/keys.ts";
import { swipe } from "../ui/swipe.ts";
import { Bubble } from "./bubble.tsx";
import { Byline } from "./byline.tsx";
import { useChat, useMessenger } from "./context.ts";
import { keepFocusNearby } from "./focus-composer.ts";
import { Quoted } from "./quoted.tsx";
import { useStamp } from "./stamp.tsx";
import { hasFailed, isOwn, ownName, type Quote, type Unsent } from "./store.ts";
import { useAuthor } from "./use-author.ts";
import { useJump } from "./use-jump.ts";

type Props = {
  message: MessageView;
  /** Given until the live stream has brought the message back. */
  status?: Unsent["status"];
  startsGroup: boolean;
};

const FEW_EMOJI = /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F){1,3}$/u;

const isFewEmoji = (text: string): boolean => text.length < 10 && FEW_EMOJI.test(text);

function QuoteLink({ quote, isMine }: { quote: Quote; isMine: boolean }): ReactNode {
  const jump = useJump();
  return (
    <button
      type="button"
      disabled={quote.text === null}
      onClick={() => jump(quote.id)}
      className={`-mx-1.5 mb-1.5 block w-[calc(100%+0.75rem)] rounded-xl border-l-3 px-2.5 py-1 text-start text-sm leading-snug ${isMine ? "border-white/80 bg-black/15" : "mt-0.5 border-accent bg-accent/10"}`}
    >
      <Quoted quote={quote} />
    </button>
  );
}

function NotSent({ id, status }: { id: string; status: Unsent["status"] }): ReactNode {
  const t = useTranslations();
  const { sender } = useMessenger();
  if (!hasFailed(status)) return null;
  return (
    <div
      role="alert"
      onClickCapture={keepFocusNearby}
      className="flex basis-full flex-wrap items-center justify-end pt-1 text-end text-xs"
    >
      <p className={`px-2 ${status === "offline" ? "text-muted" : "text-danger"}`}>
        {status === "offline" ? t("chat.waits") : `${t("chat.notSent")} ${t(`problems.${status}`)}`}
      </p>
      <div className="-my-1 flex">
        <Button look="quiet" onClick={() => sender.deliver(id)}>
          <span className="font-medium text-accent">{t("common.retry")}</span>
        </Button>
        <Button look="quiet" onClick={() => sender.discard(id)}>
          {t("chat.discard")}
        </Button>
      </div>
    </div>
  );
}

export const Message = memo(function Message({ message, status, startsGroup }: Props): ReactNode {
  const { id, seq, text, role, speaker, quote, thumb, withheld, refused } = message;
  const t = useTranslations("message");
  const messenger = useMessenger();
  const author = useAuthor()(message);
  const isMine = isOwn(message, useChat(ownName));
  const { stamp, room } = useStamp(message, status ?? "stored", isMine);
  const isChosen = useChat((state) => state.chosen?.id === id);
  const isTarget = useChat((state) => state.target?.id === id);
  // One message in view is a tab stop, and the arrow keys reach the others.
  const isTabStop = useChat(({ reading, shown }) => (reading ?? shown.messages.at(-1)?.seq) === seq);
  const [isJustSent] = useState(status === "sending");
  const opener = useRef<HTMLButtonElement>(null);
  const Thumb = thumb === "up" ? ThumbsUp : ThumbsDown;

  function openMenu(): void {
    if (!opener.current) return;
    opener.current.focus({ preventScroll: true });
    messenger.store.setState({ chosen: { id, opener: opener.current } });
  }
  // A finger has no hover, so a tap opens the menu. A long press is left to select text.
  function onTap({ target }: MouseEvent): void {
    const isControl = target instanceof Element && target.closest("a, button");
    if (hasTouchKeyboard() && !isControl && !getSelection()?.toString()) openMenu();
  }

  return (
    <article
      aria-label={author}
      aria-current={isTarget || undefined}
      data-id={id}
      data-pending={status}
      className={`group flex flex-wrap items-center rounded-[1.25rem] ${isMine ? "origin-bottom-right flex-row-reverse" : "pl-(--gutter)"} ${startsGroup ? "mt-2.5" : "mt-0.75"} ${isJustSent ? "motion-safe:animate-arrive" : ""}`}
    >
      <Bubble
        isMine={isMine}
        startsGroup={startsGroup}
        data-seq={seq}
        onClick={onTap}
        onPointerDown={(event) => status || swipe(event, "right", () => messenger.replyTo(message))}
        className={`touch-pan-y touch-pinch-zoom ${isTarget ? "outline-3 outline-offset-2 outline-[#8b78f0]" : ""}`}
      >
        {startsGroup && <Byline role={role} speaker={speaker} />}
        {quote && <QuoteLink quote={quote} isMine={isMine} />}
        <div id={id} data-text className={`flow-root ${isFewEmoji(text) ? "pb-3 text-4xl" : ""}`}>
          <RichText text={text} trailing={room} />
        </div>
        {stamp}
      </Bubble>
      {!status && (
        <Button
          ref={opener}
          look="quiet"
          tabIndex={isTabStop ? 0 : -1}
          aria-label={t("actions")}
          aria-describedby={id}
          aria-haspopup="menu"
          aria-expanded={isChosen}
          onClick={openMenu}
          className="-my-1 opacity-0 focus-visible:opacity-100 focus-visible:-outline-offset-4 group-hover:opacity-100 pointer-fine:aria-expanded:opacity-100"
        >
          <Ellipsis size={18} />
        </Button>
      )}
      {thumb && (
        <div className="relative -mt-1.5 basis-full pl-3">
          <span className="flex w-fit rounded-full bg-wash px-2 py-1 text-accent ring-2 ring-canvas">
            <Thumb size={13} role="img" aria-label={t(thumb)} />
          </span>
        </div>
      )}
      {withheld && (
        <p
          className={`flex basis-full items-center gap-1 px-2 py-1 text-muted text-xs ${isMine ? "justify-end" : ""}`}
        >
          <EyeOff size={12} className="shrink-0" />
          {t(refused ? "refused" : "forgotten")}
        </p>
      )}
      {status && <NotSent id={id} status={status} />}
    </article>
  );
});
