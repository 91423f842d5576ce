"use client";

import { Search } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { MINUTE, SECOND } from "@/lib/config/clock.ts";
import { read } from "../ui/request.ts";
import { usePolling } from "../ui/use-load.tsx";
import { ConversationRow } from "./conversation-row.tsx";
import { type Chats, type Entry, entriesOf, matches } from "./entries.ts";
import { useOpenChat } from "./open-chat.ts";

const POLL_EVERY = 2 * SECOND;
const POLL_ROOMS_EVERY = 15 * SECOND;
const AWAITED_FOR = 10 * MINUTE;
/** About what a screen holds. */
const FILTER_ABOVE = 8;

// The Back button gives a page the very props that it first had.
const shownBefore = new WeakSet<object>();

/** What the server rendered, read again whenever it may be out of date. Failing, it leaves what is shown. */
function useFresh<T extends object>(path: string, rendered: T): [T, () => Promise<void>] {
  const [newer, setNewer] = useState<{ list: T; than: T }>();
  const reload = useCallback(
    () =>
      read<T>(path).then(
        (list) => setNewer({ list, than: rendered }),
        () => {},
      ),
    [path, rendered],
  );
  useEffect(() => {
    if (shownBefore.has(rendered)) void reload();
    shownBefore.add(rendered);
    const listening = new AbortController();
    const refresh = (): void => void (document.hidden || reload());
    for (const event of ["visibilitychange", "focus", "online"]) addEventListener(event, refresh, listening);
    return () => listening.abort();
  }, [rendered, reload]);
  return [newer?.than === rendered ? newer.list : rendered, reload];
}

/** Each as the API gives it. */
type Props = { chats: Pick<Chats, "conversations">; rooms: Pick<Chats, "rooms"> };

export function ConversationList(rendered: Props): ReactNode {
  const t = useTranslations("roomList");
  const [chats, reloadChats] = useFresh("relationships", rendered.chats);
  const [rooms, reloadRooms] = useFresh("rooms", rendered.rooms);
  const [query, setQuery] = useState("");
  const open = useOpenChat(({ chat }) => chat);
  const entries = entriesOf({ ...chats, ...rooms });
  const closed = entries.filter(({ path }) => path !== open?.path);
  const lastAt = ({ path, last }: Entry): number =>
    new Date((open?.path === path ? open.last : last)?.at ?? 0).getTime();
  // Her reply to a chat that was left is still to come.
  const awaitsReply = ({ ownName, last }: Entry): boolean =>
    !ownName && last?.role === "user" && Date.now() - Date.parse(last.at) < AWAITED_FOR;
  usePolling(reloadChats, closed.some(awaitsReply), POLL_EVERY);
  usePolling(
    reloadRooms,
    closed.some(({ ownName }) => ownName),
    POLL_ROOMS_EVERY,
  );

  const found = entries.filter((entry) => matches(entry, query)).sort((a, b) => lastAt(b) - lastAt(a));
  return (
    <>
      {(entries.length > FILTER_ABOVE || query) && (
        <div className="px-3 pt-3 pb-1">
          <label className="flex items-center gap-2 rounded-full bg-raised px-4 has-focus-visible:outline-2 has-focus-visible:outline-accent">
            <Search size={18} className="shrink-0 text-muted" />
            <input
              type="search"
              dir="auto"
              value={query}
              aria-label={t("filter")}
              placeholder={t("filter")}
              onChange={(event) => setQuery(event.target.value)}
              className="min-h-11 w-full min-w-0 placeholder:text-muted [&::-webkit-search-cancel-button]:grayscale focus-visible:outline-hidden"
            />
          </label>
          <p role="status" className="text-center text-muted text-sm not-empty:pt-8">
            {found.length === 0 && t("none")}
          </p>
        </div>
      )}
      <ul className="flex min-h-0 grow flex-col gap-0.5 overflow-y-auto p-2">
        {found.map((entry) => (
          <ConversationRow key={entry.path} entry={entry} />
        ))}
      </ul>
    </>
  );
}
