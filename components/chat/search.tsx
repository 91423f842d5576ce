import { Search as SearchIcon, SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useState } from "react";
import type { HitPage } from "@/lib/conversation/views.ts";
import { Button } from "../ui/button.tsx";
import { useDates } from "../ui/dates.tsx";
import { moveFocus } from "../ui/keys.ts";
import { useHasRoomForPanel } from "../ui/side-panel.tsx";
import { Loaded, useLoad } from "../ui/use-load.tsx";
import { useChat, useMessenger } from "./context.ts";
import { useAuthor } from "./use-author.ts";
import { useJump } from "./use-jump.ts";

const TYPING_PAUSE_MS = 250;
const MAX_QUERY_LENGTH = 200;

function Placeholder({ icon: Icon, children }: { icon: typeof SearchIcon; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col items-center gap-3 px-4 py-12 text-center text-muted text-sm">
      <span className="grid size-14 place-items-center rounded-full bg-wash text-accent">
        <Icon size={24} />
      </span>
      <p role="status" className="wrap-anywhere text-balance">
        {children}
      </p>
    </div>
  );
}

type HitsProps = { query: string; cursor?: string; onPick(id: string): void };

/** One page of hits, and when asked, the pages after it. */
function Hits({ query, cursor = "", onPick }: HitsProps): ReactNode {
  const t = useTranslations("find");
  const dates = useDates();
  const authorOf = useAuthor();
  const [wantsMore, setWantsMore] = useState(false);
  const load = useLoad<HitPage>(
    `${useMessenger().channel.path}/messages/search?${new URLSearchParams({ q: query, cursor })}`,
  );
  function showMore({ currentTarget }: MouseEvent): void {
    // This button goes, and the new hits come right after the last.
    if (currentTarget.previousElementSibling instanceof HTMLElement)
      currentTarget.previousElementSibling.focus();
    setWantsMore(true);
  }
  return (
    <Loaded load={load}>
      {({ hits, nextCursor }) => (
        <>
          {!cursor && hits.length === 0 && <Placeholder icon={SearchX}>{t("none", { query })}</Placeholder>}
          {!cursor && hits.length > 0 && (
            <p role="status" className="px-3 pb-1 text-muted text-xs">
              {t(nextCursor ? "many" : "count", { count: hits.length })}
            </p>
          )}
          {hits.map((hit) => (
            <button
              key={hit.id}
              type="button"
              data-hit
              onClick={() => onPick(hit.id)}
              className="rounded-2xl px-3 py-2.5 text-start text-sm hover:bg-raised focus:bg-wash focus-visible:-outline-offset-2"
            >
              <span className="flex items-baseline justify-between gap-3">
                <bdi className="truncate font-semibold">{authorOf(hit)}</bdi>
                <time dateTime={hit.at} className="shrink-0 text-muted text-xs">
                  {dates.brief(hit.at)}
                </time>
              </span>
              <span dir="auto" className="wrap-anywhere block text-muted">
                {hit.parts.map(({ text, isMatch }, index) =>
                  isMatch ? (
                    <mark key={index} className="rounded-sm bg-accent/15 font-semibold text-ink">
                      {text}
                    </mark>
                  ) : (
                    text
                  ),
                )}
              </span>
            </button>
          ))}
          {nextCursor &&
            (wantsMore ? (
              <Hits query={query} cursor={nextCursor} onPick={onPick} />
            ) : (
              <Button look="secondary" className="mt-2 self-center text-sm" onClick={showMore}>
                {t("more")}
              </Button>
            ))}
        </>
      )}
    </Loaded>
  );
}

/** Finds words anywhere in the conversation. The query is kept while the panel is closed to look at a hit. */
export function Search({ hint }: { hint: string }): ReactNode {
  const t = useTranslations("find");
  const { store } = useMessenger();
  const typed = useChat((state) => state.query);
  const past = useChat((state) => state.past);
  const hasRoom = useHasRoomForPanel();
  const jump = useJump();
  const [query, setQuery] = useState(typed.trim());
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function onPick(id: string): void {
    if (!hasRoom) store.setState({ panel: null });
    jump(id);
  }
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === "ArrowUp" || event.key === "ArrowDown")
      moveFocus(event, [...event.currentTarget.querySelectorAll<HTMLElement>("input, [data-hit]")]);
  }
  return (
    <search onKeyDown={onKeyDown} className="-mx-3 flex flex-col max-sm:min-h-[70dvh]">
      <label className="mx-2 mt-1 mb-3 flex items-center gap-2 rounded-full bg-raised px-4 has-focus-visible:outline-2 has-focus-visible:outline-accent">
        <SearchIcon size={18} className="shrink-0 text-muted" />
        <input
          type="search"
          dir="auto"
          data-autofocus={typed ? undefined : true}
          enterKeyHint="search"
          maxLength={MAX_QUERY_LENGTH}
          value={typed}
          aria-label={t("title")}
          placeholder={t("placeholder")}
          onChange={(event) => store.setState({ query: event.target.value })}
          className="min-h-11 w-full min-w-0 placeholder:text-muted [&::-webkit-search-cancel-button]:grayscale focus-visible:outline-hidden"
        />
      </label>
      {query ? (
        <Hits key={`${past} ${query}`} query={query} onPick={onPick} />
      ) : (
        <Placeholder icon={SearchIcon}>{hint}</Placeholder>
      )}
    </search>
  );
}
