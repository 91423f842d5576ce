import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../ui/button.tsx";
import { useChat, useMessenger } from "./context.ts";
import { keepFocusNearby } from "./focus-composer.ts";
import type { Side } from "./store.ts";

const LOAD_WITHIN = "600px";
const OUTLINES = ["w-56", "ml-auto w-40", "w-44"];

/** Where the page's messages end and the conversation goes on. Coming near it loads more. */
export function Edge({ side }: { side: Side }): ReactNode {
  const t = useTranslations();
  const { pager } = useMessenger();
  const failure = useChat((state) => state.pagingFailures[side]);
  const edgeId = useChat((state) => state.shown.messages.at(side === "older" ? 0 : -1)?.id);
  const element = useRef<HTMLDivElement>(null);

  // Each page is watched for anew, since this may still be in view after the last.
  useEffect(() => {
    if (!element.current || !edgeId || failure) return;
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && void pager.extend(side),
      { root: element.current.closest("[data-scroller]"), rootMargin: LOAD_WITHIN },
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [pager, side, edgeId, failure]);

  function retry(): void {
    keepFocusNearby();
    void pager.extend(side);
  }
  return (
    <div ref={element} data-edge={side} className="flex h-40 flex-col justify-center gap-2.5">
      {failure ? (
        <div role="alert" className="flex flex-col items-center gap-2 text-center text-muted text-sm">
          {t(`chat.${side}Failed`)} {t(`problems.${failure}`)}
          <Button look="secondary" className="text-ink" onClick={retry}>
            {t("common.retry")}
          </Button>
        </div>
      ) : (
        OUTLINES.map((width) => <div key={width} className={`h-9.5 rounded-[1.25rem] bg-ink/6 ${width}`} />)
      )}
    </div>
  );
}
