import { createContext, useContext } from "react";
import { useStore } from "zustand";
import type { Messenger } from "./messenger.ts";
import type { ChatState } from "./store.ts";

export const MessengerContext = createContext<Messenger | null>(null);

export function useMessenger(): Messenger {
  const messenger = useContext(MessengerContext);
  if (!messenger) throw new Error("This component belongs inside <Chat>.");
  return messenger;
}

export function useChat<T>(select: (state: ChatState) => T): T {
  return useStore(useMessenger().store, select);
}
