import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { StartError } from "./start-error.ts";

/** The environment wins over the file. An empty PERTO_ENV_FILE means no file. Gives the path that was read. */
export function loadEnvFile(): string | null {
  const path = process.env.PERTO_ENV_FILE ?? (existsSync(".env") ? ".env" : "");
  if (!path) return null;
  if (!existsSync(path)) throw new StartError("PERTO_ENV_FILE names a file that does not exist.");
  for (const [name, value] of Object.entries(parseEnv(new TextDecoder().decode(readFileSync(path))))) {
    process.env[name] ??= value;
  }
  return resolve(path);
}
