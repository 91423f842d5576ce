import type { Architecture } from "../convert/architecture.ts";
import { bert } from "../convert/bert.ts";
import { llama } from "../convert/llama.ts";

/** A model whose makers publish safetensors, pinned to one revision and converted on first use. */
export type Checkpoint = {
  repository: string;
  revision: string;
  weightsSha256: string;
  architecture: Architecture;
};

export const DEFAULT_CHAT_MODEL = "hf:giladgd/gemma-4-E2B-it-GGUF:Q4_K_M";

export const STARTER_CHECKPOINT: Checkpoint = {
  repository: "HuggingFaceTB/SmolLM2-135M-Instruct",
  revision: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
  weightsSha256: "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
  architecture: llama,
};

export const ENCODER_CHECKPOINT: Checkpoint = {
  repository: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
  weightsSha256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
  architecture: bert,
};

/** "SmolLM2-135M-Instruct", from a repository, an `hf:` address or a path. */
export function shortName(address: string): string {
  return address.split(/[/\\]/).at(-1) ?? address;
}
