import type { JSONSchema7 } from "@ai-sdk/provider";
import { defaultSettingsMiddleware, generateText, wrapLanguageModel } from "ai";
import { jsonrepair } from "jsonrepair";
import { z } from "zod";
import { isProblem, Problem } from "../config/problem.ts";
import { causeOf } from "./failure.ts";
import type { ChatModel } from "./stream-chat.ts";

/** `maxTokens` is the room that the answer needs. */
export type JsonPrompt = {
  name: string;
  instructions: string;
  text: string;
  schema: JSONSchema7;
  maxTokens: number;
};

/** The JSON in an answer, despite reasoning, a code fence or prose around it, or a missing end. */
export function recoverJson(answer: string): unknown {
  const said = answer.split("</think>").at(-1) ?? "";
  const start = said.search(/\{|\[\s*[{\]]/);
  if (start < 0 || said.includes("<think>")) return undefined;
  // Up to the last thing that was finished: half a fact is not to be trusted.
  const end = Math.max(said.lastIndexOf("}"), said[start] === "[" ? said.lastIndexOf("]") : -1);
  try {
    return JSON.parse(jsonrepair(said.slice(start, end + 1)));
  } catch {
    return undefined;
  }
}

/** One call for a structured answer. It throws a `Problem`, which is `model_empty` when the answer is of no use. */
export async function askJson<T>(
  chat: ChatModel,
  prompt: JsonPrompt,
  answer: z.ZodType<T>,
  signal: AbortSignal,
): Promise<T> {
  const { name, schema } = prompt;
  const timeout = AbortSignal.timeout(chat.timeoutMs);
  try {
    // Not `Output.object`, which gives up on an answer that a repair would save.
    const { text } = await generateText({
      model: wrapLanguageModel({
        model: chat.model,
        middleware: defaultSettingsMiddleware({
          settings: { responseFormat: { type: "json", name, schema } },
        }),
      }),
      instructions: prompt.instructions,
      prompt: prompt.text,
      // Low, and not zero, so that a second try can differ.
      temperature: 0.2,
      // A server's model may reason first, and would spend a limit on that.
      maxOutputTokens: chat.model.provider === "embedded" ? prompt.maxTokens : undefined,
      abortSignal: AbortSignal.any([signal, timeout]),
      maxRetries: 0,
    });
    const parsed = answer.safeParse(recoverJson(text));
    if (!parsed.success) throw new Problem("model_empty");
    return parsed.data;
  } catch (error) {
    if (isProblem(error)) throw error;
    throw new Problem(timeout.aborted ? "model_timeout" : causeOf(error), { cause: error });
  }
}

const PROBE: JsonPrompt = {
  name: "probe",
  instructions: "Answer with an empty JSON object.",
  text: "{}",
  schema: { type: "object", properties: {}, required: [], additionalProperties: false },
  maxTokens: 8,
};

/** Tells a model that hangs or errs on everything from a text that it cannot take. */
export function isDown(chat: ChatModel, signal: AbortSignal): Promise<boolean> {
  return askJson(chat, PROBE, z.unknown(), signal).then(
    () => false,
    (error) => error.code === "model_timeout" || error.code === "model_failed",
  );
}
