import type { Services } from "../services.ts";
import type { ReflectionStep } from "./catch-up.ts";
import { DISCLOSURES } from "./disclose.ts";
import { embeddingStep } from "./embed.ts";

/** What is derived from the log with no chat model. */
export function reflectionSteps(services: Services): ReflectionStep[] {
  const { name } = services.embedder;
  return [DISCLOSURES, ...(name === null ? [] : [embeddingStep(services, name)])];
}

export const stepNames = (services: Services): string[] => reflectionSteps(services).map(({ name }) => name);
