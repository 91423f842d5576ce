import { createStore, type StoreApi } from "zustand";
import type {
  LiveView,
  MessagePage,
  MessageView,
  LiveEvent as PrivateEvent,
} from "@/lib/conversation/views.ts";
import type { RoomLiveView } from "@/lib/rooms/views.ts";
import type { FailureCode } from "../ui/use-submit.tsx";
import { type Stretch, stretchOf, withLatest } from "./stretch.ts";

/** A private chat has the first, and a room the rest. */
type Setting = Partial<
  Pick<LiveView, "relationship"> & Pick<RoomLiveView, "room" | "mayStop" | "mayRegenerate">
>;

export type Live = Omit<LiveView, "relationship"> & Setting;

export type LiveEvent = Exclude<PrivateEvent, { type: "state" }> | { type: "state"; state: Live };

/** A message, a quote or a search hit. */
export type Said = { role: string | null; speaker: string | null };

/** A message that the live stream has not brought back yet. */
export type Unsent = { message: MessageView; status: "sending" | "stored" | FailureCode };

export type Quote = NonNullable<MessageView["quote"]>;

export type Draft = { text: string; quote: Quote | null };

export type Side = "older" | "newer";

export type PanelName = "profile" | "relationship" | "search";

export type ChatState = Setting & {
  /** What is on the page. */
  shown: Stretch;
  /** The end of the conversation, as the server last gave it. */
  latest: Stretch;
  lastSeq: number;
  /** Changes when a stored message does. */
  past: string;
  /** The reply that is under way, or has failed. */
  reply: MessagePage["unanswered"];
  outbox: Unsent[];
  draft: Draft;
  isOffline: boolean;
  pagingFailures: Partial<Record<Side, FailureCode>>;
  /** The number of the first message in view, or null while the reader is at the end. */
  reading: number | null;
  /** Where to scroll to: a message, or the end. Each request is a new object. */
  target: { id: string | null } | null;
  /** The message whose menu, or one of whose dialogs, is open. */
  chosen: { id: string; opener: HTMLElement } | null;
  panel: PanelName | null;
  query: string;
};

export type ChatStore = StoreApi<ChatState>;

export const NO_DRAFT: Draft = { text: "", quote: null };

export const hasFailed = (status: Unsent["status"]): status is FailureCode =>
  status !== "sending" && status !== "stored";

/** What a room calls the reader. Null in a private chat. */
export const ownName = ({ room }: Setting): string | null =>
  room?.members.find(({ isYou }) => isYou)?.name ?? null;

export const isOwn = ({ role, speaker }: Said, ownName: string | null): boolean =>
  role === "user" && (ownName === null || speaker === ownName);

/** A stored message that the server has passed without listing it was deleted from elsewhere. */
export function stillUnsent({
  outbox,
  latest,
  lastSeq,
}: Pick<ChatState, "outbox" | "latest" | "lastSeq">): Unsent[] {
  const left = outbox.filter(
    ({ message, status }) =>
      !latest.messages.some(({ id }) => id === message.id) &&
      !(status === "stored" && message.seq <= lastSeq),
  );
  return left.length === outbox.length ? outbox : left;
}

// Each connection begins with the whole state, which is mostly no news and should draw nothing.
const unlessSame = <T>(old: T, fresh: T): T => (JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh);

export function withLive(
  state: ChatState,
  { page, lastSeq, past, relationship, room, mayStop, mayRegenerate }: Live,
): Partial<ChatState> {
  const latest = unlessSame(state.latest, stretchOf(page));
  return {
    shown: unlessSame(state.shown, withLatest(state.shown, latest, state.reading)),
    outbox: stillUnsent({ outbox: state.outbox, latest, lastSeq }),
    reply: page.unanswered,
    latest,
    lastSeq,
    past,
    relationship: unlessSame(state.relationship, relationship),
    room: unlessSame(state.room, room),
    mayStop,
    mayRegenerate,
  };
}

/** From the moment of sending until her reply has ended. In a room, only the server knows whether there will be one. */
export function isReplying({ reply, outbox, isOffline, room }: ChatState): boolean {
  return reply?.failure === null || (!room && !isOffline && outbox.some(({ status }) => !hasFailed(status)));
}

export const isTyping = (state: ChatState): boolean => isReplying(state) && !state.isOffline;

/** For her latest reply, or a last message that was left without one. Her greeting answers nothing, and stays. */
export function canRegenerate({ latest, reply, outbox }: ChatState, id: string): boolean {
  const last = latest.messages.at(-1);
  const wasAsked = latest.messages.some(({ role, speaker }) => role === "user" && speaker === null);
  return (
    last?.id === id &&
    (last.role === "assistant" || !last.withheld) &&
    wasAsked &&
    !reply &&
    outbox.length === 0
  );
}

export function createChatStore({ page, conversationId: _, ...rest }: Live): ChatStore {
  const latest = stretchOf(page);
  return createStore<ChatState>(() => ({
    ...rest,
    shown: latest,
    latest,
    reply: page.unanswered,
    outbox: [],
    draft: NO_DRAFT,
    isOffline: false,
    pagingFailures: {},
    reading: null,
    target: null,
    chosen: null,
    panel: null,
    query: "",
  }));
}
