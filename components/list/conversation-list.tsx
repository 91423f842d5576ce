"use client";

import { type ReactNode, useEffect } from "react";
import { MINUTE, SECOND } from "@/lib/config/clock.ts";
import type { ConversationView } from "@/lib/conversation/views.ts";
import { useLoad, usePolling } from "../ui/use-load.tsx";
import { ConversationRow } from "./conversation-row.tsx";
import { useOpenChat } from "./open-chat.ts";

const POLL_EVERY = 2 * SECOND;
const AWAITED_FOR = 10 * MINUTE;

/** `rendered` may be old, as the Back button shows a page as it was, so the list is read again. */
export function ConversationList({ rendered }: { rendered: ConversationView[] }): ReactNode {
  const { data, reload } = useLoad<{ conversations: ConversationView[] }>("relationships");
  useEffect(() => {
    const listening = new AbortController();
    const refresh = (): void => void (document.hidden || reload());
    for (const event of ["visibilitychange", "focus", "online"]) addEventListener(event, refresh, listening);
    return () => listening.abort();
  }, [reload]);

  const open = useOpenChat(({ chat }) => chat);
  const lastAt = ({ persona, last }: ConversationView): string =>
    (open?.slug === persona.slug ? open.last : last)?.at ?? "";
  const conversations = (data?.conversations ?? rendered).toSorted((a, b) =>
    lastAt(b).localeCompare(lastAt(a)),
  );
  // Her reply to a chat that was left is still to come.
  const awaitsReply = ({ persona, last }: ConversationView): boolean =>
    persona.slug !== open?.slug && last?.role === "user" && Date.now() - Date.parse(last.at) < AWAITED_FOR;
  usePolling(reload, conversations.some(awaitsReply), POLL_EVERY);
  return (
    <ul className="flex min-h-0 grow flex-col gap-0.5 overflow-y-auto p-2">
      {conversations.map((conversation) => (
        <ConversationRow key={conversation.persona.slug} conversation={conversation} />
      ))}
    </ul>
  );
}
