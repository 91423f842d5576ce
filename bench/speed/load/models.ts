import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import type { Random } from "../../signals/random.ts";
import { replyText } from "./texts.ts";

/** In milliseconds, about those of a small hosted model and of an embedder in the same region. */
export const LATENCY = { embedding: 20, firstWord: 300, nextWord: 40, reflection: 800 };

const DIMENSIONS = 384;
const TOPICS = 16;
const VECTORS = 1024;
const USAGE = { prompt_tokens: 1500, completion_tokens: 40, total_tokens: 1540 };

export type Models = {
  url: string;
  /** While true, every answer comes at once. */
  isInstant: boolean;
  /** Called with the last message of each prompt for a reply, as it arrives. */
  onReplyCall(lastMessage: string): void;
  calls: { reply: number; reflection: number; embedding: number };
  close(): void;
};

type Body = { input?: string[]; stream?: boolean; messages?: { content: string }[] };

/** As JSON, made once. Those of one topic are near each other, so that recall has something to find. */
function makeVectors(random: Random): string[] {
  const noise = (): number[] => Array.from({ length: DIMENSIONS }, () => random() - 0.5);
  const topics = Array.from({ length: TOPICS }, noise);
  return Array.from({ length: VECTORS }, (_, index) =>
    JSON.stringify(noise().map((own, at) => Number((own + (topics[index % TOPICS]?.[at] ?? 0)).toFixed(8)))),
  );
}

/** Finds no fact, and sums a block up in its own last words. */
function reflectionOn(prompt: string): object {
  const content = JSON.stringify({ facts: [], summary: prompt.slice(-200) });
  const choice = { index: 0, message: { role: "assistant", content }, finish_reason: "stop" };
  return { id: "scripted", created: 0, model: "scripted", choices: [choice], usage: USAGE };
}

/** A chat and embedding server that speaks the OpenAI protocol and does as little work as it can. */
export async function startModels(random: Random): Promise<Models> {
  const vectors = makeVectors(random);
  const wait = (ms: number): Promise<void> | undefined => (models.isInstant ? undefined : sleep(ms));

  async function streamReply(response: ServerResponse): Promise<void> {
    const chunk = (choice: object, usage?: object): string =>
      `data: ${JSON.stringify({ id: "scripted", created: 0, model: "scripted", choices: [{ index: 0, ...choice }], usage })}\n\n`;
    await wait(LATENCY.firstWord);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const content of replyText(random).split(/(?= )/)) {
      if (response.destroyed) return;
      response.write(chunk({ delta: { content } }));
      await wait(LATENCY.nextWord);
    }
    response.end(`${chunk({ delta: {}, finish_reason: "stop" }, USAGE)}data: [DONE]\n\n`);
  }

  async function answer({ input, stream, messages }: Body, response: ServerResponse): Promise<void> {
    const last = messages?.at(-1)?.content ?? "";
    if (stream) {
      models.calls.reply++;
      models.onReplyCall(last);
      return streamReply(response);
    }
    models.calls[input ? "embedding" : "reflection"]++;
    await wait(input ? LATENCY.embedding : LATENCY.reflection);
    const data = input?.map((text, at) => `{"index":${at},"embedding":${vectors[crc32(text) % VECTORS]}}`);
    response.writeHead(200, { "content-type": "application/json" });
    response.end(data ? `{"data":[${data}]}` : JSON.stringify(reflectionOn(last)));
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    json(request)
      .then((body) => answer(body as Body, response))
      .catch(() => response.destroy());
  }).listen(0, "127.0.0.1", 2048);
  await once(server, "listening");
  const models: Models = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    isInstant: false,
    onReplyCall() {},
    calls: { reply: 0, reflection: 0, embedding: 0 },
    close: () => server.close().closeAllConnections(),
  };
  return models;
}
