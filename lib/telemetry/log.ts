import { type Logger, type LoggerOptions, pino } from "pino";
import type { Settings } from "../config/settings.ts";

export type Log = Logger;

/**
 * Keeps what locates a fault and drops what may quote a conversation: an AI SDK error carries the
 * whole prompt, and a model server or Postgres may repeat its input in the message.
 */
function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: "code" in error && typeof error.code === "string" ? error.code : undefined,
    status: "statusCode" in error ? error.statusCode : undefined,
    frames: error.stack
      ?.replace(error.message, "")
      .match(/^ {4}at .+$/gm)
      ?.slice(0, 4)
      .map((frame) => frame.trim()),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** Pass errors under the key `error`, so that they go through `describeError`. */
export const LOG_OPTIONS: LoggerOptions = { base: undefined, serializers: { error: describeError } };

/** JSON lines on standard error. */
export function createLog(level: Settings["logLevel"]): Log {
  return pino({ ...LOG_OPTIONS, level }, process.stderr);
}
