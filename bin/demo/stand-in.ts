import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { HER_LINES } from "../../bench/progression/script.ts";
import { splitPassages } from "../../lib/i18n/sentences.ts";
import { draw } from "../../lib/memory/procedural/draw.ts";
import { estimateTokens } from "../../lib/memory/working/budget.ts";
import { WORDING } from "../../lib/memory/working/wording.ts";

export const STAND_IN = "demo-stand-in";

/** How the server behaves. Without them it answers at once, every time. */
export type Conditions = {
  /** Comes before an answer. A status that it gives is sent in place of one. */
  think(): number | undefined;
  /** Comes before an answer's last word. */
  write(text: string): Promise<void>;
};

export type StandIn = { url: string; close(): void };

const STORY_CHARACTERS = 220;
const requestSchema = z.object({ messages: z.array(z.object({ content: z.string() })) });

/** She declines when her notes say to, quotes the page that they offer, and otherwise makes small talk. */
function replyTo(prompt: string): string {
  const language = prompt.includes(WORDING.pt.time("\n").split("\n")[0] ?? "") ? "pt" : "en";
  const { page, notReady } = WORDING[language];
  const { plain, decline } = HER_LINES[language];
  if (prompt.includes(notReady("\n").split("\n")[0] ?? "")) return decline;

  const pick = (all: string[]): string => all[Math.floor(draw(prompt) * all.length)] ?? "";
  const use = Object.values(page).find((line) => prompt.includes(`${line}\n`));
  const offered = use && prompt.split(`${use}\n`)[1]?.split("\n")[0];
  if (!offered) return pick(plain);
  const passages = splitPassages(offered, STORY_CHARACTERS);
  const isBegun = use === page.more || use === page.told;
  return pick(isBegun ? passages : passages.slice(0, 1)).trim();
}

async function streamReply(
  response: ServerResponse,
  text: string,
  promptTokens: number,
  conditions?: Conditions,
): Promise<void> {
  const send = (choice: object, rest = {}): boolean =>
    response.write(
      `data: ${JSON.stringify({ model: STAND_IN, choices: [{ index: 0, ...choice }], ...rest })}\n\n`,
    );
  const cut = text.lastIndexOf(" ") + 1;
  response.writeHead(200, { "content-type": "text/event-stream" });
  send({ delta: { role: "assistant", content: text.slice(0, cut) } });
  await conditions?.write(text);
  const usage = { prompt_tokens: promptTokens, completion_tokens: estimateTokens(text) };
  send({ delta: { content: text.slice(cut) }, finish_reason: "stop" }, { usage });
  response.end("data: [DONE]\n\n");
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ error: { message } }));
}

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  conditions?: Conditions,
): Promise<void> {
  const body = requestSchema.safeParse(await json(request).catch(() => null));
  const messages = body.data?.messages ?? [];
  const prompt = messages.at(-1)?.content;
  if (prompt === undefined) return refuse(response, 400, "The stand-in answers only chat completions.");
  const status = conditions?.think();
  if (status) return refuse(response, status, "A simulated failure.");
  const promptTokens = messages.reduce((sum, { content }) => sum + estimateTokens(content), 0);
  await streamReply(response, replyTo(prompt), promptTokens, conditions);
}

/** The demo's only part that is not the product: a loopback server that speaks the OpenAI protocol. */
export async function startStandIn(conditions?: Conditions): Promise<StandIn> {
  // A busy engine may reuse a connection just as an idle timeout closes it.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    answer(request, response, conditions),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}
