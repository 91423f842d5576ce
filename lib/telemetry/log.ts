import { type Logger, type LoggerOptions, pino } from "pino";
import { isProblem } from "../config/problem.ts";
import type { Settings } from "../config/settings.ts";
import { lossyOutput } from "./log-output.ts";
import { currentRequestId } from "./request-context.ts";

export type Log = Logger;

// Like ECONNRESET, or Postgres's 23505. A model server may put anything in its own.
const SYSTEM_CODE = /^[A-Z\d_]{1,40}$/;
const MAX_FRAMES = 4;
const MAX_CAUSES = 4;

/** The stack begins with the message, whose lines can pass for frames. If it was changed since, they cannot be told apart. */
function framesOf({ stack = "", message }: Error): string[] | undefined {
  const at = message ? stack.indexOf(`: ${message}\n`) : 0;
  if (at < 0) return undefined;
  const lines = stack
    .slice(at + message.length)
    .split("\n")
    .slice(1);
  return lines
    .filter((line) => line.startsWith("    at "))
    .slice(0, MAX_FRAMES)
    .map((frame) => frame.trim());
}

/**
 * Keeps what locates a fault and drops what may quote a conversation: an AI SDK error carries the
 * whole prompt, and a model server or Postgres may repeat its input in the message.
 */
function describeError(error: unknown, depth = 0): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const code = "code" in error && typeof error.code === "string" ? error.code : "";
  return {
    type: error.name,
    code: SYSTEM_CODE.test(code) || isProblem(error) ? code : undefined,
    status: "statusCode" in error && typeof error.statusCode === "number" ? error.statusCode : undefined,
    frames: framesOf(error),
    cause:
      error.cause === undefined || depth >= MAX_CAUSES ? undefined : describeError(error.cause, depth + 1),
  };
}

/** Pass errors under the key `error`, so that they go through `describeError`. */
export const LOG_OPTIONS: LoggerOptions = {
  base: undefined,
  mixin: () => ({ requestId: currentRequestId() }),
  serializers: { error: (error) => describeError(error) },
};

/** JSON lines on standard error. */
export function createLog(level: Settings["logLevel"]): Log {
  return pino({ ...LOG_OPTIONS, level }, lossyOutput(process.stderr));
}

/**
 * For what a library wants to print. Its words may quote a request or a row, so the line has the error among
 * them, or else the place that they came from.
 */
export function logForLibrary(log: Log, level: "warn" | "error", source: string, printed: unknown[]): void {
  const error = printed.find((each) => each instanceof Error);
  const frames = error ? undefined : framesOf(new Error())?.slice(1);
  log[level]({ source, error, frames }, "a library reported trouble");
}

/** Next prints the error of a page whole, as Node does one that nobody caught. */
export function guardConsole(log: Log): void {
  for (const level of ["warn", "error"] as const)
    console[level] = (...printed: unknown[]): void => logForLibrary(log, level, "console", printed);
}
