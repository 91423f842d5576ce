"use client";

import { type ReactNode, useEffect } from "react";
import type { ConversationView } from "@/lib/conversation/views.ts";
import { useLoad } from "../ui/use-load.tsx";
import { ConversationRow } from "./conversation-row.tsx";
import { useOpenChat } from "./open-chat.ts";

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
  return (
    <ul className="flex min-h-0 grow flex-col gap-0.5 overflow-y-auto p-2">
      {conversations.map((conversation) => (
        <ConversationRow key={conversation.persona.slug} conversation={conversation} />
      ))}
    </ul>
  );
}
