import type { GgufModel } from "./gguf.ts";
import type { SourceTensor } from "./safetensors.ts";

/** How one family of Hugging Face checkpoints becomes a GGUF model. */
export type Architecture = {
  /** The JSON files that it needs beside the weights. */
  files: string[];
  describe(tensors: SourceTensor[], json: Record<string, unknown>): GgufModel;
};

/** llama.cpp's name for a tensor, or null for one it does not use. `N` stands for the layer's number. */
export function renameTensor(name: string, names: Record<string, string>): string | null {
  const layer = /\.(\d+)\./.exec(name)?.[1] ?? "";
  const kindAt = name.lastIndexOf(".");
  const renamed = names[name.slice(0, kindAt).replace(/\.\d+\./, ".N.")];
  return renamed ? renamed.replace(".N.", `.${layer}.`) + name.slice(kindAt) : null;
}
