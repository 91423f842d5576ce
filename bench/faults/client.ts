import { randomUUID } from "node:crypto";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { SECOND } from "../../lib/config/clock.ts";
import type { MessagePage } from "../../lib/conversation/views.ts";
import type { Random } from "../signals/random.ts";
import type { Entry, Refusal, Said } from "./ledger.ts";
import { messageText } from "./script.ts";
import { oneOf, type Trial } from "./trial.ts";

/** The browser hangs up once its message is confirmed. The others wait for the reply. */
const STYLES = ["json", "stream", "browser", "API key"] as const;

type Style = (typeof STYLES)[number];

// Enough for a reply that is cut off three times, on a busy machine.
const PATIENCE = 120 * SECOND;

/** One user, who reaches any of the servers as through a load balancer, and writes down all that they are told. */
export class Client {
  readonly ledger: Entry[] = [];
  readonly refusals: Refusal[] = [];
  /** Requests whose connection broke after it was made. */
  cutOff = 0;
  readonly #trial: Trial;
  readonly #urls: string[];
  readonly #number: number;
  readonly #random: Random;
  #credentials: Record<string, string> = {};

  constructor(trial: Trial, urls: string[], number: number) {
    this.#trial = trial;
    this.#urls = urls;
    this.#number = number;
    this.#random = trial.dice(`routes of ${number}`);
  }

  get style(): Style {
    return STYLES[this.#number % STYLES.length] ?? "json";
  }

  async signUp(): Promise<void> {
    const account = { email: `user${this.#number}@example.org`, password: "correct horse", name: "Sam" };
    const { headers } = await this.#require("POST", "auth/sign-up/email", account);
    this.#credentials = {
      cookie: headers
        .getSetCookie()
        .map((each) => each.split(";")[0])
        .join("; "),
    };
    await this.#require("PUT", "v1/me", { adult: true });
    if (this.style !== "API key") return;
    const { key } = await (await this.#require("POST", "auth/api-key/create", { name: "faults" })).json();
    this.#credentials = { authorization: `Bearer ${key}` };
  }

  write(): Entry {
    const entry = {
      id: randomUUID(),
      text: messageText(this.#number, this.ledger.length),
      isAcknowledged: false,
    };
    this.ledger.push(entry);
    return entry;
  }

  /** One attempt. False when it is worth another, with the same id. */
  async send(entry: Entry, style = this.style): Promise<boolean> {
    const accept = style === "stream" || style === "browser" ? "text/event-stream" : "application/json";
    try {
      const response = await this.#fetch(
        "POST",
        "v1/chat",
        { persona: "ana", id: entry.id, text: entry.text },
        accept,
      );
      if (response.ok && accept === "text/event-stream") return await this.#follow(entry, response, style);
      const type = response.headers.get("content-type");
      const body = type?.includes("json") ? await response.json() : { text: await response.text() };
      entry.isAcknowledged ||= body.message?.id === entry.id;
      if (response.ok) return this.#keep(entry, body.reply);
      const http = { status: response.status, type, retryAfter: response.headers.get("retry-after") };
      this.refusals.push({ code: body.code, http });
    } catch (error) {
      this.#trial.signal.throwIfAborted();
      const { name, cause } = error as Error & { cause?: { code?: string } };
      if (name === "TimeoutError") this.#trial.violations.push("a request hung");
      else if (!cause) throw error;
      else if (cause.code !== "ECONNREFUSED") this.cutOff++;
    }
    return false;
  }

  async unanswered(): Promise<MessagePage["unanswered"]> {
    return (await this.#page(null)).unanswered;
  }

  /** Oldest first, without her greeting. */
  async transcript(): Promise<Said[]> {
    let page = await this.#page(null);
    const { messages } = page;
    while (page.nextCursor) {
      page = await this.#page(page.nextCursor);
      messages.push(...page.messages);
    }
    return messages.reverse().slice(1);
  }

  #keep(entry: Entry, { id, text }: NonNullable<Entry["reply"]>): true {
    if (entry.reply && entry.reply.id !== id) this.#trial.violations.push("a message got two final replies");
    entry.reply = { id, text };
    return true;
  }

  async #follow(entry: Entry, { body }: Response, style: Style): Promise<boolean> {
    const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    let shown = "";
    for await (const { data } of events ?? []) {
      const event = data === "[DONE]" ? {} : JSON.parse(data);
      if (event.type === "data-accepted") entry.isAcknowledged ||= event.data.message.id === entry.id;
      if (entry.isAcknowledged && style === "browser") return true;
      if (event.type === "reset-step") shown = "";
      if (event.type === "text-delta") shown += event.delta;
      if (event.type === "data-problem") {
        this.refusals.push({ code: event.data.code });
        return false;
      }
      if (event.type !== "data-turn") continue;
      if (shown !== event.data.reply.text)
        this.#trial.violations.push("a stream did not add up to its reply");
      return this.#keep(entry, event.data.reply);
    }
    this.#trial.violations.push("a stream ended with neither a reply nor an error");
    return false;
  }

  async #page(cursor: string | null): Promise<MessagePage> {
    return (
      await this.#require("GET", `v1/relationships/ana/messages?limit=100&cursor=${cursor ?? ""}`)
    ).json();
  }

  async #require(method: string, path: string, body?: object): Promise<Response> {
    const response = await this.#fetch(method, path, body);
    if (response.ok) return response;
    throw new Error(`${method} /api/${path} gave ${response.status}: ${await response.text()}`);
  }

  #fetch(method: string, path: string, body?: object, accept = "application/json"): Promise<Response> {
    return fetch(`${oneOf(this.#random, this.#urls)}/api/${path}`, {
      method,
      // A connection that was kept could be one to a process that has since been killed.
      headers: { ...this.#credentials, accept, "content-type": "application/json", connection: "close" },
      body: JSON.stringify(body),
      signal: AbortSignal.any([this.#trial.signal, AbortSignal.timeout(PATIENCE)]),
    });
  }
}
