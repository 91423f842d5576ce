import { randomInt } from "node:crypto";
import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4FinishReason,
  LanguageModelV4Prompt,
  LanguageModelV4StreamPart,
  LanguageModelV4Usage,
} from "@ai-sdk/provider";
import type { ChatHistoryItem, GbnfJsonObjectSchema } from "node-llama-cpp";
import PQueue from "p-queue";
import { loadGguf } from "./llama-runtime.ts";
import { takeSlot } from "./slots.ts";

export type EmbeddedChat = LanguageModelV4 & { dispose(): Promise<void> };

type Generation = { text: string; finishReason: LanguageModelV4FinishReason; usage: LanguageModelV4Usage };

// Three or four sentences, in Portuguese too.
const MAX_REPLY_TOKENS = 120;
// Gemma's makers' values, with a floor that keeps the smallest models off their unlikeliest words.
const SAMPLING = { topP: 0.95, topK: 64, minP: 0.1 };

// How many chats keep their prefix at once. Each costs a whole window of memory.
const CHATS = 2;
const SEQUENCES = CHATS + 1;

function toHistory(prompt: LanguageModelV4Prompt): ChatHistoryItem[] {
  return prompt.map((message) => {
    if (message.role === "system") return { type: "system", text: message.content };
    const text = message.content.map((part) => (part.type === "text" ? part.text : "")).join("");
    return message.role === "assistant" ? { type: "model", response: [text] } : { type: "user", text };
  });
}

/**
 * A GGUF model as an AI SDK model. Calls take turns. Those for JSON have a sequence of their own, and so have
 * the latest chats, so that each keeps its prefix while the others run.
 */
export async function loadChatModel(
  path: string,
  modelId: string,
  contextTokens: number,
): Promise<EmbeddedChat> {
  const { LlamaChat, resolveChatWrapper } = await import("node-llama-cpp");
  const model = await loadGguf({
    modelPath: path,
    // Leaves room on a GPU for the context below, which does not shrink to fit.
    gpuLayers: { fitContext: { contextSize: SEQUENCES * contextTokens } },
    // Gemma reuses a prefix only with this.
    defaultContextSwaFullCache: true,
  });
  // The encoder gets the threads only between batches, and Stop is noticed only there.
  const context = await model
    .createContext({ contextSize: contextTokens, batchSize: 128, sequences: SEQUENCES })
    .catch(async (error) => {
      await model.dispose();
      throw error;
    });

  const chatWrapper = resolveChatWrapper(model, {
    warningLogs: false,
    customWrapperSettings: {
      gemma4: { reasoning: false },
      qwen: { thoughts: "discourage" },
      jinjaTemplate: { reasoning: false },
    },
  });
  const newChat = () => new LlamaChat({ contextSequence: context.getSequence(), chatWrapper });
  const replies = Array.from({ length: CHATS }, () => ({ chat: newChat(), turns: [] as readonly string[] }));
  const answers = newChat();
  const queue = new PQueue({ concurrency: 1 });

  const generate = (
    options: LanguageModelV4CallOptions,
    onText?: (text: string) => void,
  ): Promise<Generation> =>
    queue.add(async () => {
      options.abortSignal?.throwIfAborted();
      const schema = options.responseFormat?.type === "json" ? options.responseFormat.schema : undefined;
      const history = toHistory(options.prompt);
      const turns = history.filter(({ type }) => type !== "system").map((turn) => JSON.stringify(turn));
      const chat = schema ? answers : takeSlot(replies, turns).chat;
      const { sequence } = chat;
      // JSON repeats itself by nature.
      const asJson = schema && {
        grammar: await model.llama.createGrammarForJsonSchema(schema as GbnfJsonObjectSchema),
        repeatPenalty: false as const,
      };
      const before = sequence.tokenMeter.getState();
      const { response, metadata } = await chat.generateResponse(
        [...history, { type: "model", response: [] }],
        {
          ...SAMPLING,
          ...asJson,
          temperature: options.temperature,
          // The library seeds from the clock, which would repeat a reply that is asked for again at once.
          seed: options.seed ?? randomInt(2 ** 31),
          maxTokens: options.maxOutputTokens ?? MAX_REPLY_TOKENS,
          signal: options.abortSignal,
          onTextChunk: onText,
        },
      );
      const { usedInputTokens: input, usedOutputTokens: output } = sequence.tokenMeter.diff(before);
      return {
        text: response,
        finishReason: {
          unified: metadata.stopReason === "maxTokens" ? "length" : "stop",
          raw: metadata.stopReason,
        },
        usage: {
          inputTokens: { total: undefined, noCache: input, cacheRead: undefined, cacheWrite: undefined },
          outputTokens: { total: output, text: output, reasoning: undefined },
        },
      };
    });

  return {
    specificationVersion: "v4",
    provider: "embedded",
    modelId,
    supportedUrls: {},
    async doGenerate(options) {
      const { text, ...result } = await generate(options);
      return { ...result, content: [{ type: "text", text }], warnings: [] };
    },
    async doStream(options) {
      const id = "text";
      let open = true;
      const stream = new ReadableStream<LanguageModelV4StreamPart>({
        async start(controller) {
          const send = (part: LanguageModelV4StreamPart): void => {
            if (open) controller.enqueue(part);
          };
          send({ type: "text-start", id });
          const { finishReason, usage } = await generate(options, (delta) =>
            send({ type: "text-delta", id, delta }),
          );
          send({ type: "text-end", id });
          send({ type: "finish", finishReason, usage });
          if (open) controller.close();
        },
        cancel() {
          open = false;
        },
      });
      return { stream };
    },
    async dispose() {
      await queue.onIdle();
      await model.dispose();
    },
  };
}
