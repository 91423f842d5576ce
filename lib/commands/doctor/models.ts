import { existsSync } from "node:fs";
import { APICallError, embed } from "ai";
import { SECOND } from "../../config/clock.ts";
import { type ChatSource, type ServerModel, STARTER } from "../../config/model-settings.ts";
import { isProblem } from "../../config/problem.ts";
import type { Settings } from "../../config/settings.ts";
import { reasonOf } from "../../config/start-error.ts";
import {
  type Checkpoint,
  DEFAULT_CHAT_MODEL,
  ENCODER_CHECKPOINT,
  STARTER_CHECKPOINT,
  shortName,
} from "../../models/embedded/catalog.ts";
import { checkpointPath } from "../../models/embedded/download.ts";
import { listModels } from "../../models/list-models.ts";
import { serverEmbeddingModel } from "../../models/server.ts";
import { explain } from "../command.ts";
import { fail, ok, type Verdict, warn } from "./finding.ts";

const TIMEOUT = 15 * SECOND;

const describeServer = ({ model, baseUrl }: ServerModel): string => `${model}, at ${new URL(baseUrl).host}`;

function describeDownload(name: string, isThere: boolean, { hubUrl }: Settings): Verdict {
  return isThere
    ? ok(`${name} is downloaded.`)
    : warn(`${name} is not downloaded yet. Start Perto where it can reach ${new URL(hubUrl).host}.`);
}

function checkCheckpoint(settings: Settings, checkpoint: Checkpoint): Verdict {
  const isThere = existsSync(checkpointPath(settings, checkpoint));
  return describeDownload(shortName(checkpoint.repository), isThere, settings);
}

/** Asks for the list of models, which costs nothing, where a reply might. */
export async function checkChatServer(server: ServerModel): Promise<Verdict> {
  const name = describeServer(server);
  try {
    const listed = await listModels(server);
    // Ollama lists "gemma3" as "gemma3:latest".
    if (listed.some((model) => [server.model, `${server.model}:latest`].includes(model)))
      return ok(`${name}.`);
    return warn(`${name}: the server answers, and does not list that model. Check the name.`);
  } catch (error) {
    if (isProblem(error) && error.code === "model_list_missing")
      return warn(
        `${name}: the server lists no models. Check that its address ends as it should, often in /v1.`,
      );
    return fail(`${name}: ${explain(error) ?? reasonOf(error)} Check the server, its address and its key.`);
  }
}

export async function checkChatModel(settings: Settings, source: ChatSource | null): Promise<Verdict> {
  if (source?.kind === "server") return checkChatServer(source);
  const address = source?.address ?? DEFAULT_CHAT_MODEL;
  if (address === STARTER) return checkCheckpoint(settings, STARTER_CHECKPOINT);
  if (!address.startsWith("hf:"))
    return existsSync(address) ? ok(`${address}.`) : fail(`${address} is gone. Choose another at /setup.`);
  const { resolveModelFile } = await import("node-llama-cpp");
  const options = { directory: settings.modelsDir, download: false, cli: false } as const;
  const isThere = await resolveModelFile(address, options).then(Boolean, () => false);
  return describeDownload(shortName(address), isThere, settings);
}

export const checkEncoder = (settings: Settings): Verdict => checkCheckpoint(settings, ENCODER_CHECKPOINT);

export async function checkEmbedder(settings: Settings): Promise<Verdict> {
  const { embedder } = settings;
  if (embedder === "off") return ok("Off. Recall goes by words alone.");
  if (embedder === "encoder") return checkEncoder(settings);
  const name = describeServer(embedder);
  try {
    const call = { value: "hello", maxRetries: 0, abortSignal: AbortSignal.timeout(TIMEOUT) };
    const { embedding } = await embed({ model: serverEmbeddingModel(embedder), ...call });
    return ok(`${name}, gives ${embedding.length} dimensions.`);
  } catch (error) {
    // A refusal's own words may quote part of the key.
    const status = APICallError.isInstance(error) && error.statusCode;
    const reason = status ? `its answer (HTTP ${status}) holds no vector` : reasonOf(error);
    return fail(`${name}: ${reason}. Check the server, and the PERTO_EMBEDDING_ settings.`);
  }
}

export async function checkLlama(): Promise<Verdict> {
  const { getLlama, LlamaLogLevel } = await import("node-llama-cpp");
  try {
    const llama = await getLlama({ build: "never", logLevel: LlamaLogLevel.disabled });
    const { gpu } = llama;
    await llama.dispose();
    return ok(`Runs on ${gpu ? `the GPU (${gpu})` : "the CPU"}.`);
  } catch {
    return fail("No build of it loads here. Reinstall with npm's optional packages, or use model servers.");
  }
}
