import { EventSourceParserStream } from "eventsource-parser/stream";
import type { MessagePage, MessageView, TurnView } from "@/lib/conversation/views.ts";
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

class Refused extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode) {
    super(code);
    this.code = code;
  }
}

/** Anything but Perto's own refusal means that it was not reached. */
export function failureOf(error: unknown): FailureCode {
  return error instanceof Refused ? error.code : "offline";
}

async function call(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/v1/${path}`, init);
  if (response.ok) return response;
  throw new Refused((await response.json()).code ?? "offline");
}

export async function fetchMessages(persona: string, cursor = ""): Promise<MessagePage> {
  return (await call(`relationships/${persona}/messages?cursor=${cursor}`)).json();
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
  const write = ({ data }: { data: string }): void => {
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
      .pipeTo(new WritableStream({ write }));
  } finally {
    clearTimeout(watchdog);
  }
}
