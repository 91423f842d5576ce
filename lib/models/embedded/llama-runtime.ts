import { availableParallelism } from "node:os";
import type { Llama, LlamaModel, LlamaModelOptions } from "node-llama-cpp";

let runtime: Promise<Llama> | undefined;

async function startRuntime(): Promise<Llama> {
  const { getLlama, LlamaLogLevel } = await import("node-llama-cpp");
  const llama = await getLlama({ build: "never", logLevel: LlamaLogLevel.disabled });
  // llama.cpp's threads spin while they wait, so one too many makes it a hundred times slower.
  llama.maxThreads = Math.max(1, Math.min(llama.cpuMathCores, availableParallelism() - 1));
  return llama;
}

/** Chat and the encoder share one runtime, and so one pool of threads. */
export async function loadGguf(options: LlamaModelOptions): Promise<LlamaModel> {
  runtime ??= startRuntime();
  return (await runtime).loadModel(options);
}
