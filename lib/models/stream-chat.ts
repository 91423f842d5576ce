import { addAbortListener } from "node:events";
import type { LanguageModelV4, LanguageModelV4CallOptions } from "@ai-sdk/provider";
import { isProblem, Problem } from "../config/problem.ts";
import type { Tokens } from "../telemetry/meter.ts";
import { causeOf } from "./failure.ts";

export type Turn = { role: "user" | "assistant"; content: string };

/** `turns` alternate strictly, and start and end with the user: some chat templates refuse anything else. */
export type Prompt = { instructions: string; turns: Turn[]; temperature: number; maxTokens?: number };

/** `timeoutMs` is how long it may stay silent, before its first word or between two. */
export type ChatModel = { model: LanguageModelV4; timeoutMs: number };

export type ChatEvent = { type: "text"; text: string } | { type: "end"; cutShort: boolean; tokens: Tokens };

// Bounds a model that reasons, or trickles, for ever.
const TIMEOUTS_PER_CALL = 5;

function callOf({ model }: ChatModel, prompt: Prompt, abortSignal: AbortSignal): LanguageModelV4CallOptions {
  return {
    prompt: [
      { role: "system", content: prompt.instructions },
      ...prompt.turns.map(({ role, content }) => ({
        role,
        content: [{ type: "text" as const, text: content }],
      })),
    ],
    temperature: prompt.temperature,
    // A server's model may reason within the limit, or refuse one. Its reply is cut by hanging up.
    maxOutputTokens: model.provider === "embedded" ? prompt.maxTokens : undefined,
    abortSignal,
  };
}

/**
 * One call to one model, never retried: someone is waiting. It ends with an `end` event or throws a `Problem` that
 * names the cause; when `signal` aborts it just stops. Leaving the loop early cancels the call. Reasoning that the
 * model writes as text is still in it.
 */
export async function* streamChat(
  chat: ChatModel,
  prompt: Prompt,
  signal?: AbortSignal,
): AsyncGenerator<ChatEvent> {
  const cancel = new AbortController();
  const abortSignal = AbortSignal.any([cancel.signal, ...(signal ? [signal] : [])]);
  const giveUp = (): void => cancel.abort();
  const silence = setTimeout(giveUp, chat.timeoutMs);
  const deadline = setTimeout(giveUp, TIMEOUTS_PER_CALL * chat.timeoutMs);

  let begun = false;
  try {
    // Not `streamText`, which passes each token through a dozen more streams, for tools and steps that a reply lacks.
    const { stream } = await chat.model.doStream(callOf(chat, prompt, abortSignal));
    const reader = stream.getReader();
    // An embedded model notices an abort only once it has read the prompt.
    addAbortListener(abortSignal, () => void reader.cancel().catch(() => {}));
    for (let next = await reader.read(); !next.done && !abortSignal.aborted; next = await reader.read()) {
      const part = next.value;
      if ("delta" in part && part.delta !== "") silence.refresh();
      if (part.type === "text-delta" && part.delta !== "") {
        begun = true;
        yield { type: "text", text: part.delta };
      } else if (part.type === "error") {
        throw part.error;
      } else if (part.type === "finish") {
        const { unified: reason } = part.finishReason;
        if (reason === "content-filter") throw new Problem("model_rejected");
        if (reason === "interrupted" || reason === "error") break;
        const { inputTokens, outputTokens } = part.usage;
        // An embedded model counts only the part of the prompt that it had not read before.
        const tokens = { input: inputTokens.total ?? inputTokens.noCache, output: outputTokens.total };
        yield { type: "end", cutShort: reason === "length", tokens };
        return;
      }
    }
    throw new Error("The stream ended with no finish reason.");
  } catch (error) {
    if (signal?.aborted) return;
    if (isProblem(error)) throw error;
    if (cancel.signal.aborted) throw new Problem("model_timeout");
    throw new Problem(begun ? "model_interrupted" : causeOf(error), { cause: error });
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    cancel.abort();
  }
}
