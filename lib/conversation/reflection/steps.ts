import type { Services } from "../services.ts";
import { BLOCKS } from "./blocks.ts";
import { DISCLOSURES } from "./disclose.ts";
import { embeddingStep } from "./embed.ts";
import type { ReflectionStep } from "./pass.ts";
import { REACTIONS } from "./react.ts";
import { FACTS } from "./read-facts.ts";
import { threadStep } from "./thread.ts";

/** What is derived from the log with no chat model. Those that need no embedder come first, as it may hang. */
export function reflectionSteps(services: Services): ReflectionStep[] {
  const { name } = services.embedder;
  const embedding = name === null ? [] : [embeddingStep(services, name)];
  return [FACTS, DISCLOSURES, REACTIONS, BLOCKS, ...embedding, threadStep(services)];
}

/** Facts, moves and summaries are about one person, so in a room those steps only move their cursors on. */
export function roomSteps(services: Services): ReflectionStep[] {
  return reflectionSteps(services).map((step) =>
    [FACTS, REACTIONS, BLOCKS].includes(step) ? { ...step, prepare: async () => null } : step,
  );
}

export const stepNames = (services: Services): string[] => reflectionSteps(services).map(({ name }) => name);
