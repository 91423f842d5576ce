import { EventSourceParserStream } from "eventsource-parser/stream";
import type {
  LiveEvent,
  LiveView,
  MessageInContext,
  MessagePage,
  MessageView,
  RelationshipView,
} from "@/lib/conversation/views.ts";
import { announceSent } from "../care/turn-notices.ts";
import { call, read } from "../ui/request.ts";

// Reading, sending and Stop are routes, because a browser runs its server actions one at a time.

const STREAM = { accept: "text/event-stream" };
// After sleep or a change of network, a request can go quiet without ever failing.
const GIVE_UP_AFTER_MS = 30_000;

const patience = (): AbortSignal => AbortSignal.timeout(GIVE_UP_AFTER_MS);

function eventsOf(response: Response): ReadableStream<{ data: string }> {
  return (response.body ?? new ReadableStream())
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
}

export type Address = { persona: string; conversationId: string };

export type Place = { cursor: number } | { after: number } | { around: string };

export function fetchMessages(persona: string, place: Place, limit: number): Promise<MessagePage> {
  const query = new URLSearchParams(
    Object.entries({ ...place, limit }).map(([name, value]) => [name, `${value}`]),
  );
  return read(`relationships/${persona}/messages?${query}`, patience());
}

export async function fetchMessage(id: string): Promise<MessageView> {
  return (await read<MessageInContext>(`messages/${id}`, patience())).message;
}

export function fetchRelationship(persona: string): Promise<RelationshipView> {
  return read(`relationships/${persona}`, patience());
}

export function fetchLive(persona: string, signal: AbortSignal): Promise<LiveView> {
  return read(`relationships/${persona}/live`, signal);
}

export async function streamLive(
  persona: string,
  signal: AbortSignal,
  receive: (event: LiveEvent) => void,
): Promise<void> {
  const response = await call(`relationships/${persona}/live`, { headers: STREAM, signal });
  await eventsOf(response).pipeTo(new WritableStream({ write: ({ data }) => receive(JSON.parse(data)) }), {
    signal,
  });
}

export async function stopReply(persona: string): Promise<void> {
  await call(`relationships/${persona}/stop`, { method: "POST", signal: patience() });
}

/** Gives the message once it is stored, and leaves her reply to the live stream. A known id retries a failed reply. */
export async function postMessage(to: Address, { id, text, quote }: MessageView): Promise<MessageView> {
  const response = await call("chat", {
    method: "POST",
    headers: { ...STREAM, "content-type": "application/json" },
    body: JSON.stringify({ ...to, id, text, replyTo: quote?.id }),
    signal: patience(),
  });
  const events = eventsOf(response).getReader();
  const { value } = await events.read();
  events.cancel().catch(() => {});
  if (!value) throw new Error("The connection ended before the message was confirmed.");
  const sent = JSON.parse(value.data).data;
  announceSent(sent);
  return sent.message;
}
