import type { Settings } from "../config/settings.ts";
import { ENCODER_CHECKPOINT, shortName } from "./embedded/catalog.ts";
import { Embedder } from "./embedder.ts";
import type { Reporter } from "./status.ts";

/** A server's model of this name is taken to be the encoder that the classifiers were trained on. */
export const ENCODER_NAME = shortName(ENCODER_CHECKPOINT.repository);

function encoderSource({ embedder, signals, role }: Settings): Settings["embedder"] {
  if (signals === "words") return "off";
  if (typeof embedder === "object" && embedder.model === ENCODER_NAME) return embedder;
  return role === "serverless" ? "off" : "encoder";
}

export function runsEncoderHere(settings: Settings): boolean {
  return [settings.embedder, encoderSource(settings)].includes("encoder");
}

/** Recall's, and the one for signals. They are one object when they are one model, so a text is embedded once. */
export function openEmbedders(
  settings: Settings,
  reporter: Reporter,
): { embedder: Embedder; encoder: Embedder } {
  const embedder = new Embedder(settings, reporter);
  const source = encoderSource(settings);
  if (source === settings.embedder) return { embedder, encoder: embedder };
  return { embedder, encoder: new Embedder({ ...settings, embedder: source }, reporter, "signals") };
}
