import type { Settings } from "../config/settings.ts";
import type { Log } from "../telemetry/log.ts";
import type { Database } from "./connection.ts";
import { openServer, type ServerSettings } from "./server.ts";

export { type Database, SCHEMA } from "./connection.ts";

export async function openDatabase(
  settings: ServerSettings & Pick<Settings, "databaseUrl" | "dataDir">,
  log: Log,
): Promise<Database> {
  if (settings.databaseUrl) return openServer(settings.databaseUrl, settings, log);
  // Loaded only when it is used, so that a serverless function can leave PGlite out.
  return (await import("./embedded.ts")).openEmbedded(settings.dataDir, log);
}
