import { create } from "zustand";
import type { Mood } from "@/lib/persona/moods.ts";
import type { Entry } from "./entries.ts";

export type OpenChat = { path: string; last: Entry["last"]; isTyping: boolean; mood?: Mood; title?: string };

/** What the chat on screen tells the list beside it. Only effects write it, so it is always empty on the server. */
export const useOpenChat = create<{ chat: OpenChat | null }>(() => ({ chat: null }));
