import { createContext, useContext } from "react";
import { useStore } from "zustand";
import type { RelationshipView } from "@/lib/conversation/views.ts";
import type { Messenger } from "./messenger.ts";
import type { ChatState } from "./store.ts";

export const MessengerContext = createContext<Messenger | null>(null);

export function useMessenger(): Messenger {
  const messenger = useContext(MessengerContext);
  if (!messenger) throw new Error("This component belongs inside a chat or a room.");
  return messenger;
}

export function useChat<T>(select: (state: ChatState) => T): T {
  return useStore(useMessenger().store, select);
}

export function useRelationship(): RelationshipView {
  const relationship = useChat((state) => state.relationship);
  if (!relationship) throw new Error("This component belongs in a private chat.");
  return relationship;
}
