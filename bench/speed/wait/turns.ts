import { once } from "node:events";
import { request } from "node:http";
import { text as textOf } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Embedder } from "../../../lib/models/embedder.ts";
import type { StampingModel } from "./model.ts";

export type Rig = { url: string; model: StampingModel; embedder: Embedder };

/** In milliseconds. `wait` is null for a message that she answers with no model. */
export type Timing = { wait: number | null; embedding: number };

const POLL_MS = 40;
const GIVE_UP_AFTER_POLLS = 15_000;
const REST_MS = 20;

/** Until the models are loaded and reflection is done, so that a turn has the server to itself. */
export async function settle(url: string): Promise<void> {
  for (let polls = 0; polls < GIVE_UP_AFTER_POLLS; polls++) {
    await sleep(POLL_MS);
    const { pendingJobs, models } = await (await fetch(`${url}/api/health`)).json();
    if (models.embedder.phase === "missing") throw new Error("The encoder could not be had.");
    if (pendingJobs === 0 && models.embedder.phase === "ready") return sleep(REST_MS);
  }
  throw new Error("Reflection did not catch up.");
}

/** From before the request is written until the model's server has read the prompt, and then the embedding alone. */
export async function timeTurn({ url, model, embedder }: Rig, cookie: string, text: string): Promise<Timing> {
  const callsBefore = model.calls.length;
  const headers = { cookie, accept: "text/event-stream", "content-type": "application/json" };
  const sentAt = performance.now();
  const sent = request(`${url}/api/v1/chat`, { method: "POST", headers });
  const [response] = await once(sent.end(JSON.stringify({ persona: "ana", text })), "response");
  const answer = await textOf(response);
  if (!answer.includes('"data-turn"')) throw new Error(`A turn failed: ${answer}`);
  await settle(url);

  const startedAt = performance.now();
  await embedder.embed([text]);
  const embedding = performance.now() - startedAt;
  const calledAt = model.calls[callsBefore];
  return { wait: calledAt === undefined ? null : calledAt - sentAt, embedding };
}
