import { randomUUID } from "node:crypto";
import { type ClientRequest, request } from "node:http";
import type { LiveEvent } from "../../../lib/conversation/views.ts";
import type { Account } from "./seed.ts";

/** One message. Its times are by `performance.now()`, and `sentAt` is when it was due, however late it went. */
export type Turn = {
  text: string;
  sentAt: number;
  calledAt?: number;
  firstTextAt?: number;
  endedAt?: number;
  error?: string;
};

const RECONNECT_AFTER_MS = 200;

/** Makes the requests of an open chat (`components/chat/api.ts`), with little work of its own. */
export class Browser {
  readonly #port: number;
  readonly #account: Account;
  readonly #onStreamError: (error: string) => void;
  #stream: ClientRequest | undefined;
  #sent: { id: string; turn: Turn } | undefined;

  constructor(port: number, account: Account, onStreamError: (error: string) => void) {
    this.#port = port;
    this.#account = account;
    this.#onStreamError = onStreamError;
  }

  get isWaiting(): boolean {
    return this.#sent !== undefined;
  }

  #request(method: string, path: string): ClientRequest {
    const headers = {
      accept: "text/event-stream",
      "accept-encoding": "gzip",
      "content-type": "application/json",
      cookie: this.#account.cookie,
      origin: `http://127.0.0.1:${this.#port}`,
    };
    return request({ host: "127.0.0.1", port: this.#port, method, path, headers, agent: false });
  }

  /** Resolves at the first state. From then on the stream is opened again whenever it ends. */
  connect(): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const stream = this.#request("GET", "/api/v1/relationships/ana/live");
    this.#stream = stream;
    const fail = (error: string): void => {
      if (this.#stream === stream) this.#onStreamError(`/live: ${error}`);
    };
    stream.on("error", ({ message }) => fail(message));
    stream.on("close", () => {
      const again = (): unknown => this.#stream === stream && this.connect().then(resolve);
      setTimeout(again, RECONNECT_AFTER_MS);
    });
    stream.on("response", (response) => {
      if (response.statusCode !== 200) fail(`status ${response.statusCode}`);
      let rest = "";
      response.on("error", ({ message }) => fail(message));
      response.setEncoding("utf8").on("data", (chunk) => {
        const events = (rest + chunk).split("\n\n");
        rest = events.pop() ?? "";
        if (events.length > 0) resolve();
        for (const event of events) if (this.#sent) this.#receive(JSON.parse(event.slice("data: ".length)));
      });
    });
    stream.end();
    return promise;
  }

  #receive(event: LiveEvent): void {
    if (!this.#sent || event.type === "ping") return;
    const { id, turn } = this.#sent;
    if (event.type === "reply") {
      if (event.text) turn.firstTextAt ??= performance.now();
      return;
    }
    const { messages, unanswered } = event.state.page;
    const isAnswered = messages[1]?.id === id && messages[0]?.role === "assistant";
    const underWay = unanswered?.messageId === id ? unanswered : null;
    if (isAnswered || underWay?.text) turn.firstTextAt ??= performance.now();
    if (isAnswered || underWay?.failure) this.#end(turn, underWay?.failure ?? undefined);
  }

  #end(turn: Turn, error?: string): void {
    if (this.#sent?.turn !== turn) return;
    Object.assign(turn, { endedAt: performance.now(), error });
    this.#sent = undefined;
  }

  /** Hangs up once the message is confirmed. The reply is read from the stream. */
  send(turn: Turn): void {
    const id = randomUUID();
    this.#sent = { id, turn };
    const { conversationId } = this.#account;
    const post = this.#request("POST", "/api/v1/chat");
    post.on("error", ({ message }) => this.#end(turn, message));
    post.on("response", (response) => {
      if (response.statusCode !== 200) this.#end(turn, `status ${response.statusCode}`);
      response.once("data", () => response.destroy());
    });
    post.end(JSON.stringify({ persona: "ana", conversationId, id, text: turn.text }));
  }

  close(): void {
    const stream = this.#stream;
    this.#stream = undefined;
    stream?.destroy();
  }
}
