"use client";

import { type ReactNode, useCallback, useEffect, useState } from "react";
import { MINUTE, SECOND } from "@/lib/config/clock.ts";
import type { ConversationView } from "@/lib/conversation/views.ts";
import { read } from "../ui/request.ts";
import { usePolling } from "../ui/use-load.tsx";
import { ConversationRow } from "./conversation-row.tsx";
import { useOpenChat } from "./open-chat.ts";

type List = { conversations: ConversationView[] };

const POLL_EVERY = 2 * SECOND;
const AWAITED_FOR = 10 * MINUTE;

// The Back button gives a page the very props that it first had.
const shownBefore = new WeakSet<ConversationView[]>();

/** What the server rendered, read again whenever it may be out of date. Failing, it leaves what is shown. */
function useConversations(rendered: ConversationView[]): List & { reload(): Promise<void> } {
  const [newer, setNewer] = useState<List & { than: ConversationView[] }>();
  const reload = useCallback(
    () =>
      read<List>("relationships").then(
        (list) => setNewer({ ...list, than: rendered }),
        () => {},
      ),
    [rendered],
  );
  useEffect(() => {
    if (shownBefore.has(rendered)) void reload();
    shownBefore.add(rendered);
    const listening = new AbortController();
    const refresh = (): void => void (document.hidden || reload());
    for (const event of ["visibilitychange", "focus", "online"]) addEventListener(event, refresh, listening);
    return () => listening.abort();
  }, [rendered, reload]);
  return { conversations: newer?.than === rendered ? newer.conversations : rendered, reload };
}

export function ConversationList({ rendered }: { rendered: ConversationView[] }): ReactNode {
  const { conversations, reload } = useConversations(rendered);
  const open = useOpenChat(({ chat }) => chat);
  const lastAt = ({ persona, last }: ConversationView): number =>
    new Date((open?.slug === persona.slug ? open.last : last)?.at ?? 0).getTime();
  // Her reply to a chat that was left is still to come.
  const awaitsReply = ({ persona, last }: ConversationView): boolean =>
    persona.slug !== open?.slug && last?.role === "user" && Date.now() - Date.parse(last.at) < AWAITED_FOR;
  usePolling(reload, conversations.some(awaitsReply), POLL_EVERY);
  return (
    <ul className="flex min-h-0 grow flex-col gap-0.5 overflow-y-auto p-2">
      {conversations
        .toSorted((a, b) => lastAt(b) - lastAt(a))
        .map((conversation) => (
          <ConversationRow key={conversation.persona.slug} conversation={conversation} />
        ))}
    </ul>
  );
}
