import { createStore, type StoreApi } from "zustand";
import type { MessagePage, MessageView, RelationshipView } from "@/lib/conversation/views.ts";
import type { FailureCode } from "../ui/use-submit.tsx";

/** A message that the server has not confirmed. `failure` is null while it is on its way. */
export type Unsent = { id: string; text: string; failure: FailureCode | null };

/** A stored message whose reply failed. `text` is as far as she got. */
export type ReplyFailure = { messageId: string; text: string; code: FailureCode };

export type ChatState = {
  /** Oldest first. */
  messages: MessageView[];
  nextCursor: string | null;
  olderFailure: FailureCode | null;
  outbox: Unsent[];
  /** The text so far of each reply under way, by the id of the message that it answers. */
  following: Record<string, string>;
  failure: ReplyFailure | null;
  relationship: RelationshipView;
  draft: string;
  /** The message whose menu, or one of whose dialogs, is open. */
  chosen: { id: string; opener: HTMLElement } | null;
};

export type ChatStore = StoreApi<ChatState>;

/** Lays the newest page over what is shown. Earlier pages stay if it joins on to them. */
export function withLatestPage(
  state: Pick<ChatState, "messages" | "nextCursor" | "outbox">,
  page: MessagePage,
): Pick<ChatState, "messages" | "nextCursor" | "outbox" | "failure"> {
  const latest = page.messages.toReversed();
  const joinsAt = state.messages.findIndex(({ id }) => id === latest[0]?.id);
  const messages = [...state.messages.slice(0, Math.max(0, joinsAt)), ...latest];
  const { unanswered } = page;
  return {
    messages,
    nextCursor: joinsAt > 0 ? state.nextCursor : page.nextCursor,
    outbox: state.outbox.filter((unsent) => !messages.some(({ id }) => id === unsent.id)),
    failure: unanswered?.failure ? { ...unanswered, code: unanswered.failure } : null,
  };
}

export function withChange(
  { messages, failure }: ChatState,
  id: string,
  change: Partial<MessageView> | null,
): Pick<ChatState, "messages" | "failure"> {
  return {
    messages: messages.flatMap((message) =>
      message.id !== id ? message : change ? { ...message, ...change } : [],
    ),
    failure: !change && failure?.messageId === id ? null : failure,
  };
}

/** Her greeting and imported replies answer nothing that was sent here, so they cannot be asked for again. */
export function canRegenerate({ messages, following, outbox }: ChatState, id: string): boolean {
  const last = messages.at(-1);
  const isQuiet = Object.keys(following).length === 0 && outbox.length === 0;
  const wasAsked = messages.some(({ role, speaker }) => role === "user" && speaker === null);
  return last?.id === id && last.role === "assistant" && isQuiet && wasAsked;
}

export function createChatStore(page: MessagePage, relationship: RelationshipView): ChatStore {
  return createStore<ChatState>(() => ({
    ...withLatestPage({ messages: [], nextCursor: null, outbox: [] }, page),
    olderFailure: null,
    following: {},
    relationship,
    draft: "",
    chosen: null,
  }));
}
