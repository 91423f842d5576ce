import type { Settings } from "../config/settings.ts";
import type { Log } from "../telemetry/log.ts";
import type { Database } from "./connection.ts";
import { openEmbedded } from "./embedded.ts";
import { openServer } from "./server.ts";

export { type Database, SCHEMA } from "./connection.ts";

export function openDatabase(
  settings: Pick<Settings, "databaseUrl" | "dataDir">,
  log: Log,
): Promise<Database> {
  return settings.databaseUrl ? openServer(settings.databaseUrl, log) : openEmbedded(settings.dataDir);
}
