import { EventSourceParserStream } from "eventsource-parser/stream";
import { MAX_PAGE_SIZE } from "@/lib/config/limits.ts";
import type { MessagePage, MessageView, RelationshipView, TurnView } from "@/lib/conversation/views.ts";
import { call, read, write } from "../ui/request.ts";
import type { FailureCode } from "../ui/use-submit.tsx";

/** The parts of the reply stream that the page uses. */
export type TurnEvent =
  | { type: "data-accepted"; data: { message: MessageView } }
  | { type: "text-delta"; delta: string }
  | { type: "reset-step" }
  | { type: "data-turn"; data: TurnView }
  | { type: "data-problem"; data: { code: FailureCode } };

// The server sends something at least every 15 seconds.
const MAX_SILENCE_MS = 40_000;

export function fetchMessages(persona: string, cursor = "", limit: number | "" = ""): Promise<MessagePage> {
  return read(`relationships/${persona}/messages?cursor=${cursor}&limit=${limit}`);
}

/** The first page, continued until it has `count` messages or there are no more. */
export async function fetchLatest(persona: string, count: number): Promise<MessagePage> {
  const page = await fetchMessages(persona);
  while (page.nextCursor && page.messages.length < count) {
    const limit = Math.min(MAX_PAGE_SIZE, count - page.messages.length);
    const older = await fetchMessages(persona, page.nextCursor, limit);
    page.messages.push(...older.messages);
    page.nextCursor = older.nextCursor;
  }
  return page;
}

export function fetchRelationship(persona: string): Promise<RelationshipView> {
  return read(`relationships/${persona}`);
}

export async function saveTone(persona: string, tone: RelationshipView["tone"]): Promise<RelationshipView> {
  return (await write("PATCH", `relationships/${persona}`, { tone })).json();
}

export async function editMessage(id: string, text: string): Promise<MessageView> {
  return (await (await write("PATCH", `messages/${id}`, { text })).json()).message;
}

export async function deleteMessage(id: string): Promise<void> {
  await write("DELETE", `messages/${id}`);
}

export async function setThumb(id: string, thumb: MessageView["thumb"]): Promise<void> {
  await write("PUT", `messages/${id}/thumb`, { thumb });
}

/** Asks for a stream only so as not to wait for the new reply, which is rejoined like any other. */
export async function regenerateReply(id: string): Promise<void> {
  const headers = { accept: "text/event-stream" };
  await (await call(`messages/${id}/regenerate`, { method: "POST", headers })).body?.cancel();
}

export async function stopReply(persona: string): Promise<void> {
  await call(`relationships/${persona}/stop`, { method: "POST" });
}

/** Sends a message, or with an id that the server knows, retries or rejoins its reply. */
export async function postMessage(
  persona: string,
  message: { id: string; text: string },
  onEvent: (event: TurnEvent) => void,
): Promise<void> {
  // After sleep or a change of network, a connection can go quiet without ever failing.
  const lost = new AbortController();
  const watch = (): number => window.setTimeout(() => lost.abort(), MAX_SILENCE_MS);
  let watchdog = watch();
  const receive = ({ data }: { data: string }): void => {
    clearTimeout(watchdog);
    watchdog = watch();
    if (data !== "[DONE]") onEvent(JSON.parse(data));
  };

  try {
    const response = await call("chat", {
      method: "POST",
      headers: { accept: "text/event-stream", "content-type": "application/json" },
      body: JSON.stringify({ persona, id: message.id, text: message.text }),
      signal: lost.signal,
    });
    await response.body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .pipeTo(new WritableStream({ write: receive }));
  } finally {
    clearTimeout(watchdog);
  }
}
