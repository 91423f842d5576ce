import type { EmbeddingModelV4 } from "@ai-sdk/provider";
import { loadGguf } from "./llama-runtime.ts";

// What the encoder was trained on, with its two special tokens.
const MAX_TOKENS = 128;
// A batch has to hold a whole text, since every token attends to all the others.
const CONTEXT_TOKENS = 256;

export type Encoder = EmbeddingModelV4 & { dispose(): Promise<void> };

export async function loadEncoder(path: string, modelId: string): Promise<Encoder> {
  const model = await loadGguf({ modelPath: path });
  const context = await model.createEmbeddingContext({
    contextSize: CONTEXT_TOKENS,
    batchSize: CONTEXT_TOKENS,
  });
  // The library adds the closing token for this vocabulary and leaves out the opening one.
  const opening = model.tokens.bos === null ? [] : [model.tokens.bos];

  return {
    specificationVersion: "v4",
    provider: "embedded",
    modelId,
    maxEmbeddingsPerCall: 1,
    supportsParallelCalls: false,
    async doEmbed({ values, abortSignal }) {
      const embeddings: number[][] = [];
      for (const text of values) {
        abortSignal?.throwIfAborted();
        const tokens = [...opening, ...model.tokenize(text)].slice(0, MAX_TOKENS - 1);
        embeddings.push([...(await context.getEmbeddingFor(tokens)).vector]);
      }
      return { embeddings, warnings: [] };
    },
    dispose: () => model.dispose(),
  };
}
