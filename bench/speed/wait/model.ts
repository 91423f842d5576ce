import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { HERS } from "./lines.ts";

/** `calls` has the moment at which each prompt had arrived whole. */
export type StampingModel = { url: string; calls: number[]; close(): void };

const event = (delta: object, reason: string | null): string =>
  `data: ${JSON.stringify({ id: "1", choices: [{ index: 0, delta, finish_reason: reason }] })}\n\n`;

/** A chat server that answers with small talk. */
export async function startStampingModel(): Promise<StampingModel> {
  const calls: number[] = [];
  const server = createServer((request, response) => {
    request.resume().on("end", () => {
      const content = HERS[calls.push(performance.now()) % HERS.length];
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(`${event({ content }, null)}${event({}, "stop")}data: [DONE]\n\n`);
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/v1`, calls, close: () => server.close().closeAllConnections() };
}
