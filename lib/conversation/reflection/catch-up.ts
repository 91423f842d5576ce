import type { Conversation } from "../../messages/conversations.ts";
import type { Services } from "../services.ts";
import { openBackground } from "./background.ts";
import { Pass, type ReflectionStep } from "./pass.ts";
import { readProgress } from "./progress.ts";

/** Takes one step a batch further, for a request that cannot wait for the job. True when it has more to do. */
export async function catchUp(
  services: Services,
  conversation: Conversation,
  step: ReflectionStep,
): Promise<boolean> {
  const progress = await readProgress(services.db, conversation, services.embedder.name);
  if (!progress) return false;
  const background = openBackground(services);
  return background.slots.run(() => new Pass(services, conversation, progress, background).run([step]));
}
