import type { LanguageModelV4 } from "@ai-sdk/provider";
import { extractReasoningMiddleware, streamText, wrapLanguageModel } from "ai";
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

/**
 * One call to one model. It ends with an `end` event or throws a `Problem` that names the cause; when
 * `signal` aborts it just stops. Leaving the loop early cancels the call.
 */
export async function* streamChat(
  chat: ChatModel,
  prompt: Prompt,
  signal?: AbortSignal,
): AsyncGenerator<ChatEvent> {
  const cancel = new AbortController();
  const { stream } = streamText({
    model: wrapLanguageModel({
      model: chat.model,
      middleware: extractReasoningMiddleware({ tagName: "think" }),
    }),
    instructions: prompt.instructions,
    messages: prompt.turns,
    temperature: prompt.temperature,
    // A server's model may reason within the limit, or refuse one. Its reply is cut by hanging up.
    maxOutputTokens: chat.model.provider === "embedded" ? prompt.maxTokens : undefined,
    abortSignal: AbortSignal.any([cancel.signal, ...(signal ? [signal] : [])]),
    timeout: {
      firstChunkMs: chat.timeoutMs,
      chunkMs: chat.timeoutMs,
      totalMs: TIMEOUTS_PER_CALL * chat.timeoutMs,
    },
    // Someone is waiting: the next fallback, or a plain message and a button, beats a silent back-off.
    maxRetries: 0,
    // The default logs the error whole, prompt included.
    onError: () => {},
  });

  let begun = false;
  try {
    for await (const part of stream) {
      if (part.type === "text-delta") {
        begun ||= part.text !== "";
        yield { type: "text", text: part.text };
      } else if (part.type === "error") {
        throw part.error;
      } else if (part.type === "abort") {
        throw new Problem("model_timeout");
      } else if (part.type === "finish") {
        if (part.finishReason === "content-filter") throw new Problem("model_rejected");
        if (part.finishReason === "interrupted" || part.finishReason === "error") break;
        const { inputTokens, inputTokenDetails, outputTokens } = part.totalUsage;
        // An embedded model counts only the part of the prompt that it had not read before.
        const tokens = { input: inputTokens ?? inputTokenDetails.noCacheTokens, output: outputTokens };
        yield { type: "end", cutShort: part.finishReason === "length", tokens };
        return;
      }
    }
    throw new Error("The stream ended with no finish reason.");
  } catch (error) {
    if (signal?.aborted) return;
    if (isProblem(error)) throw error;
    throw new Problem(begun ? "model_interrupted" : causeOf(error), { cause: error });
  } finally {
    cancel.abort();
  }
}
