import type { z } from "zod";
import type { JsonPrompt } from "../../models/ask-json.ts";

export type Ask = <T>(prompt: JsonPrompt, answer: z.ZodType<T>) => Promise<T>;

/** A piece of reflection that needs the chat model. */
export type ModelTask = {
  /** Saves nothing if what it read has changed meanwhile. True when it has added claims. */
  run(ask: Ask): Promise<boolean>;
  /** Whether the model will have more to do here afterwards. */
  leavesMore: boolean;
  /** After a few of these it is recorded as failed, and not offered again. */
  countFailure(): Promise<void>;
};
