import { EventSourceParserStream } from "eventsource-parser/stream";
import type {
  MessageInContext,
  MessagePage,
  MessageView,
  RelationshipView,
} from "@/lib/conversation/views.ts";
import { call, read } from "../ui/request.ts";
import type { Channel } from "./channel.ts";
import type { Live, LiveEvent } from "./store.ts";

// Reading, sending and Stop are routes, because a browser runs its server actions one at a time.

const STREAM = { accept: "text/event-stream" };
// After sleep or a change of network, a request can go quiet without ever failing.
const GIVE_UP_AFTER_MS = 30_000;

export const patience = (): AbortSignal => AbortSignal.timeout(GIVE_UP_AFTER_MS);

function eventsOf(response: Response): ReadableStream<{ data: string }> {
  return (response.body ?? new ReadableStream())
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
}

export type Place = { cursor: number } | { after: number } | { around: string };

export function fetchMessages(path: string, place: Place, limit: number): Promise<MessagePage> {
  const query = new URLSearchParams(
    Object.entries({ ...place, limit }).map(([name, value]) => [name, `${value}`]),
  );
  return read(`${path}/messages?${query}`, patience());
}

export async function fetchMessage(path: string, id: string): Promise<MessageView> {
  return (await read<MessageInContext>(`${path}/${id}`, patience())).message;
}

export function fetchRelationship(path: string): Promise<RelationshipView> {
  return read(path, patience());
}

export function fetchLive(path: string, signal: AbortSignal): Promise<Live> {
  return read(`${path}/live`, signal);
}

export async function streamLive(
  path: string,
  signal: AbortSignal,
  receive: (event: LiveEvent) => void,
): Promise<void> {
  const response = await call(`${path}/live`, { headers: STREAM, signal });
  await eventsOf(response).pipeTo(new WritableStream({ write: ({ data }) => receive(JSON.parse(data)) }), {
    signal,
  });
}

export async function stopReply(path: string): Promise<void> {
  await call(`${path}/stop`, { method: "POST", signal: patience() });
}

export function privateChannel(persona: string, conversationId: string): Channel {
  return {
    path: `relationships/${persona}`,
    messagePath: "messages",
    async post({ id, text, quote }) {
      const response = await call("chat", {
        method: "POST",
        headers: { ...STREAM, "content-type": "application/json" },
        body: JSON.stringify({ persona, conversationId, id, text, replyTo: quote?.id }),
        signal: patience(),
      });
      const events = eventsOf(response).getReader();
      const { value } = await events.read();
      events.cancel().catch(() => {});
      if (!value) throw new Error("The connection ended before the message was confirmed.");
      return JSON.parse(value.data).data;
    },
  };
}
