import { hash } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../signals/random.ts";
import { replySentences, tagsIn } from "./script.ts";
import type { Trial } from "./trial.ts";

export type Fault =
  | "hang"
  | "hang midway"
  | "no finish reason"
  | "error event"
  | "reset midway"
  | "500"
  | "429"
  | "429 with Retry-After"
  | "429 but for the shortest";

export type ModelServer = {
  url: string;
  /** What it does to every call from now on. A call that hangs is never let go. */
  fault: Fault | null;
  /** How many calls have met a fault. */
  hits: number;
  /** How many replies it is writing now. */
  streaming: number;
  /** How many replies lost their caller before their end. */
  hungUpOn: number;
  /** The tags of the messages that it has read for facts. */
  read: Set<string>;
};

type Call = { stream?: boolean; input?: string[]; messages?: { content: string }[] };

const SENTENCE_MS = 120;
const DIMENSIONS = 384;

const event = (data: object): string => `data: ${JSON.stringify(data)}\n\n`;
const chunk = (delta: object, reason: string | null = null): string =>
  event({ id: "1", choices: [{ index: 0, delta, finish_reason: reason }] });

function vectorOf(text: string): number[] {
  const random = seededRandom(hash("sha256", text, "buffer").readInt32BE());
  return Array.from({ length: DIMENSIONS }, () => Math.round(1000 * (random() - 0.5)));
}

function halves(body: object): string[] {
  const text = JSON.stringify(body);
  return [text.slice(0, 10), text.slice(10)];
}

function refuse(fault: Fault, response: ServerResponse): void {
  const wait = fault === "429 with Retry-After" && { "retry-after": "2" };
  response.writeHead(Number.parseInt(fault, 10), { "content-type": "application/json", ...wait });
  response.end(JSON.stringify({ error: { message: "not now" } }));
}

/** True when it has sent the whole answer. */
async function play(
  pieces: string[],
  call: Call,
  fault: Fault | null,
  response: ServerResponse,
): Promise<boolean> {
  if (fault === "hang") return false;
  if (fault && /^\d/.test(fault)) {
    refuse(fault, response);
    return false;
  }
  response.writeHead(200, { "content-type": call.stream ? "text/event-stream" : "application/json" });
  for (const piece of fault ? pieces.slice(0, 1) : pieces) {
    response.write(piece);
    if (piece !== pieces.at(-1)) await sleep(call.stream || fault ? SENTENCE_MS : 0);
  }
  if (fault === "error event")
    response.write(event({ error: { message: "overloaded", type: "server_error" } }));
  if (fault === "reset midway") response.socket?.resetAndDestroy();
  else if (fault !== "hang midway") response.end();
  return !fault;
}

/** A chat model and an embedder behind the OpenAI protocol, which fail on demand. */
export async function startModelServer(trial: Trial): Promise<ModelServer> {
  const model: ModelServer = { url: "", fault: null, hits: 0, streaming: 0, hungUpOn: 0, read: new Set() };
  let replies = 0;

  async function answer(call: Call, response: ServerResponse): Promise<void> {
    const { input, messages = [] } = call;
    const asked = messages.at(-1)?.content ?? input?.join() ?? "";
    // A limit on tokens a minute lets a probe through.
    const fault = model.fault === "429 but for the shortest" && asked.length < 10 ? null : model.fault;
    if (fault) model.hits++;
    if (input) {
      const data = input.map((text, index) => ({ index, embedding: vectorOf(text) }));
      await play(halves({ data }), call, fault, response);
    } else if (call.stream) {
      const sentences = replySentences(tagsIn(asked.replace(/<notes>.*?<\/notes>/gs, "")), ++replies);
      const pieces = [
        ...sentences.map((content) => chunk({ content })),
        `${chunk({}, "stop")}data: [DONE]\n\n`,
      ];
      model.streaming++;
      response.once("close", () => {
        model.streaming--;
        if (!response.writableEnded) model.hungUpOn++;
      });
      await play(pieces, call, fault, response);
    } else {
      const isSummary = messages[0]?.content.includes('"summary"');
      const summary = asked.match(/(?<=^Person: ).*/m)?.[0] ?? asked.slice(0, 120);
      const message = { role: "assistant", content: JSON.stringify(isSummary ? { summary } : { facts: [] }) };
      const whole = halves({ id: "1", choices: [{ index: 0, message, finish_reason: "stop" }] });
      if ((await play(whole, call, fault, response)) && !isSummary)
        for (const tag of tagsIn(asked)) model.read.add(tag);
    }
  }

  const server = createServer((request, response) => {
    // Its caller may be killed in mid-request.
    json(request).then(
      (call) => answer(call as Call, response),
      () => response.destroy(),
    );
  }).listen(0, "127.0.0.1");
  server.keepAliveTimeout = 0;
  trial.afterwards(() => server.close().closeAllConnections());
  await once(server, "listening");
  model.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return model;
}
