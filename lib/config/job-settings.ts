import { z } from "zod";
import { type Environment, readSetting } from "./model-settings.ts";

export type JobSettings = {
  /** How many calls reflection may have open at a chat model's server, from each process. */
  reflectionCalls: number;
};

// Few, because a server on the operator's own machine may answer one call at a time, and replies queue behind them.
const REFLECTION_CALLS = 4;

const IN_RANGE = "must be a whole number from 1 to 1000";
const calls = z.coerce.number(IN_RANGE).int(IN_RANGE).min(1, IN_RANGE).max(1000, IN_RANGE);

export function readJobSettings(env: Environment): JobSettings {
  return { reflectionCalls: readSetting(env, "PERTO_REFLECTION_CALLS", calls.default(REFLECTION_CALLS)) };
}
