import { createWriteStream } from "node:fs";
import { open, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Architecture } from "./architecture.ts";
import { encodeGguf } from "./gguf.ts";
import { readSafetensors } from "./safetensors.ts";

export const WEIGHTS_FILE = "model.safetensors";

/** Converts the checkpoint in `folder` to Q8_0. The file appears at `target` whole or not at all. */
export async function convertToGguf(
  architecture: Architecture,
  folder: string,
  target: string,
): Promise<void> {
  const json: Record<string, unknown> = {};
  for (const name of architecture.files) json[name] = JSON.parse(await readFile(join(folder, name), "utf8"));

  const draft = join(folder, "converted.gguf");
  const weights = await open(join(folder, WEIGHTS_FILE));
  try {
    const model = architecture.describe(await readSafetensors(weights), json);
    await pipeline(encodeGguf(model), createWriteStream(draft, { flush: true }));
  } finally {
    await weights.close();
  }
  await rename(draft, target);
}
