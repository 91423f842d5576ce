import { ArrowDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { Announcer } from "./announcer.tsx";
import { useChat, useMessenger } from "./context.ts";
import { Edge } from "./edge.tsx";
import { keepFocusNearby } from "./focus-composer.ts";
import { Messages } from "./messages.tsx";
import { Reply } from "./reply.tsx";
import { isOwn, ownName } from "./store.ts";
import { useScrolling } from "./use-scrolling.ts";

const MARKED_FOR_MS = 4000;

/** Shown while the reader is further up. It counts what others have said since they left the end. */
function JumpToLatest(): ReactNode {
  const t = useTranslations("chat");
  const { pager, store } = useMessenger();
  const [leftAt] = useState(() => store.getState().lastSeq);
  const count = useChat(
    (state) =>
      state.latest.messages.filter((message) => message.seq > leftAt && !isOwn(message, ownName(state)))
        .length,
  );
  function jump(): void {
    pager.toLatest();
    keepFocusNearby();
  }
  return (
    <button
      type="button"
      onClick={jump}
      className="absolute bottom-3 left-1/2 flex min-h-11 -translate-x-1/2 items-center gap-2 whitespace-nowrap rounded-full bg-surface px-4 font-medium text-sm shadow-float ring-1 ring-line motion-safe:animate-arrive"
    >
      <ArrowDown size={16} className="text-accent" />
      {t("latest")}
      {count > 0 && (
        <span className="rounded-full bg-brand px-2 py-0.5 text-white text-xs">{t("new", { count })}</span>
      )}
    </button>
  );
}

function moveAmongMessages(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("[aria-haspopup=menu]")];
  const at = stops.findIndex((stop) => stop.parentElement?.contains(document.activeElement));
  const next = step && at >= 0 && stops[at + step];
  if (!next) return;
  event.preventDefault();
  next.focus({ preventScroll: true });
  next.parentElement?.scrollIntoView({ block: "nearest" });
}

type Props = {
  label: string;
  lines: CareLine[];
  showsLevels: boolean;
  /** Above the very first message. */
  beginning: ReactNode;
  /** Below the very last. */
  ending?: ReactNode;
};

export function Transcript({ label, lines, showsLevels, beginning, ending }: Props): ReactNode {
  const { store } = useMessenger();
  const hasOlder = useChat((state) => state.shown.hasOlder);
  const hasNewer = useChat((state) => state.shown.hasNewer);
  const isAway = useChat((state) => state.reading !== null);
  const target = useChat((state) => state.target);
  const scroller = useScrolling();

  useEffect(() => {
    const timer = target?.id ? setTimeout(() => store.setState({ target: null }), MARKED_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [target, store]);

  return (
    <div className="relative min-h-0 grow">
      <div
        ref={scroller}
        data-scroller
        className="flex h-full scroll-py-3 flex-col-reverse overflow-y-auto overflow-x-hidden overscroll-contain [overflow-anchor:none]"
      >
        <div className="relative mx-auto flex w-full max-w-3xl shrink-0 grow flex-col justify-end px-3 pb-3 sm:px-5">
          {hasOlder ? <Edge side="older" /> : beginning}
          <div
            role="log"
            aria-live="off"
            tabIndex={-1}
            aria-label={label}
            onKeyDown={moveAmongMessages}
            className="flex flex-col outline-none"
          >
            <Messages lines={lines} showsLevels={showsLevels} />
          </div>
          {hasNewer ? (
            <Edge side="newer" />
          ) : (
            <>
              <Reply />
              {ending}
            </>
          )}
        </div>
      </div>
      {isAway && <JumpToLatest />}
      <Announcer />
    </div>
  );
}
