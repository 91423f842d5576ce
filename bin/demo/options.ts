import { resolve } from "node:path";
import { parseArgs } from "node:util";
import envPaths from "env-paths";
import { usageOf } from "../../lib/commands/usage.js";
import { reasonOf, StartError } from "../../lib/config/start-error.ts";

/** What a folder is filled with. */
export type Recipe = { users: number; days: number; encoder: boolean };

export type Options = {
  /** Only what was asked for, so that a kept folder is held to no default. */
  recipe: Partial<Recipe>;
  dir: string;
  port: number;
  fresh: boolean;
  serve: boolean;
  help: boolean;
};

export const DEFAULT_RECIPE: Recipe = { users: 180, days: 84, encoder: false };

const DEFAULT_PORT = 3100;

export const USAGE = usageOf("demo");

const FLAGS = {
  users: { type: "string" },
  days: { type: "string" },
  encoder: { type: "boolean" },
  fresh: { type: "boolean", default: false },
  dir: { type: "string" },
  port: { type: "string" },
  serve: { type: "boolean", default: true },
  help: { type: "boolean", short: "h", default: false },
} as const;

function wholeNumber(flag: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
  throw new Error(`--${flag} must be a whole number from 1 to ${max}.`);
}

export function readOptions(args: string[]): Options {
  try {
    const { values } = parseArgs({ args, options: FLAGS, allowNegative: true });
    const { users, days, encoder, dir, port, fresh, serve, help } = values;
    if (dir?.trim() === "") throw new Error("--dir must name a folder.");
    return {
      recipe: {
        ...(users !== undefined && { users: wholeNumber("users", users, 2000) }),
        ...(days !== undefined && { days: wholeNumber("days", days, 365) }),
        ...(encoder !== undefined && { encoder }),
      },
      // npm runs a script in the project's root, wherever it was typed.
      dir: resolve(process.env.INIT_CWD ?? "", dir ?? envPaths("perto", { suffix: "demo" }).data),
      port: port === undefined ? DEFAULT_PORT : wholeNumber("port", port, 65535),
      fresh,
      serve,
      help,
    };
  } catch (error) {
    throw new StartError(`${reasonOf(error)}\n\n${USAGE}`);
  }
}
