"use client";

import { useEffect } from "react";

type News = "signed-in" | "signed-out" | { erased: string };

let channel: BroadcastChannel | undefined;

/** One for the tab, since a channel does not hear its own messages and a second one would. */
function otherTabs(): BroadcastChannel {
  channel ??= new BroadcastChannel("perto-sign-out");
  return channel;
}

/** Drafts and unsent messages are kept under their conversation's id. Null stands for all of them. */
function dropDrafts(conversationId: string | null): void {
  for (const key of Object.keys(localStorage))
    if (conversationId === null || key.startsWith(`perto.${conversationId}.`)) localStorage.removeItem(key);
}

const tell = (news: News): void => otherTabs().postMessage(news);

/** After a sign-in, other tabs still show whoever was here before. */
export const reloadOtherTabs = (): void => tell("signed-in");

export function leaveEverywhere(to: string): void {
  tell("signed-out");
  dropDrafts(null);
  location.replace(to);
}

/** After it was erased. */
export function dropConversationEverywhere(conversationId: string): void {
  tell({ erased: conversationId });
  dropDrafts(conversationId);
}

/** Takes the conversation off this tab when they sign out or erase it in another, or someone else signs in. */
export function SignOutWatcher(): null {
  useEffect(() => {
    otherTabs().onmessage = ({ data: news }: MessageEvent<News>) => {
      if (news === "signed-in") return location.reload();
      dropDrafts(news === "signed-out" ? null : news.erased);
      // Opening the chat would begin the relationship again.
      location.replace(news === "signed-out" ? "/" : "/chats");
    };
  }, []);
  return null;
}
