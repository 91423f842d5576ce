import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "./settings.ts";

/** The file that `npm run demo` puts in a data folder before anything else. */
export const DEMO_MARK = "perto-demo.json";

/** Whether the users are simulated. The mark lies beside the database, so it holds however that is served. */
export function isDemo({ dataDir, databaseUrl }: Pick<Settings, "dataDir" | "databaseUrl">): boolean {
  return !databaseUrl && existsSync(join(dataDir, DEMO_MARK));
}
