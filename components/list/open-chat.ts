import { create } from "zustand";
import type { ConversationView } from "@/lib/conversation/views.ts";
import type { Mood } from "@/lib/persona/moods.ts";

export type OpenChat = { slug: string; last: ConversationView["last"]; isTyping: boolean; mood: Mood };

/** What the chat on screen tells the list beside it. Only effects write it, so it is always empty on the server. */
export const useOpenChat = create<{ chat: OpenChat | null }>(() => ({ chat: null }));
