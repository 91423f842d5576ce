import type { ProblemCode } from "../config/problem.ts";

export type Tokens = { input: number | undefined; output: number | undefined };

/** What writing one reply took, filled in as it goes. It holds no text. */
export type Meter = {
  /** One for each call that a model began to answer. A count is missing until the provider gives it. */
  calls: Tokens[];
  /** One for each model that failed, even where a fallback then answered. */
  failures: ProblemCode[];
  /** When the prompt was ready for the model. */
  calledAt?: Date;
  firstTextAt?: Date;
};
