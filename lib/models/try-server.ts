import type { ServerModel } from "../config/model-settings.ts";
import { Problem } from "../config/problem.ts";
import type { Settings } from "../config/settings.ts";
import { serverChat } from "./chat-models.ts";
import { Reasoning } from "./reasoning.ts";
import { type Prompt, streamChat } from "./stream-chat.ts";

const GREETING: Prompt = {
  instructions: "Answer in one word.",
  turns: [{ role: "user", content: "Hello" }],
  temperature: 0.7,
};

/**
 * One real call, shaped like a reply's and cancelled at its first word. Returns the milliseconds until that
 * word, or throws a `Problem` that names the cause. The whole of it gets one timeout, reasoning included.
 */
export async function tryServer(
  server: ServerModel,
  settings: Pick<Settings, "modelTimeoutMs">,
): Promise<number> {
  const chat = serverChat(server, settings);
  const reasoning = new Reasoning();
  const start = performance.now();
  for await (const event of streamChat(chat, GREETING, AbortSignal.timeout(chat.timeoutMs))) {
    if (event.type === "end") throw new Problem("model_empty");
    if (reasoning.remove(event.text).text.trim()) return Math.round(performance.now() - start);
  }
  throw new Problem("model_timeout");
}
