// Restores a backup. It opens no database through the other commands' runner, since the old one may be broken.
import { existsSync } from "node:fs";
import { runRestore } from "../lib/backup/restore-command.ts";
import { actAsOwnerOf } from "../lib/commands/run.ts";
import { systemClock } from "../lib/config/clock.ts";
import { loadEnvFile } from "../lib/config/env-file.ts";
import { readSettings } from "../lib/config/settings.ts";
import { reasonOf } from "../lib/config/start-error.ts";

try {
  loadEnvFile();
  const settings = readSettings(process.env);
  if (existsSync(settings.dataDir)) actAsOwnerOf(settings.dataDir);
  const now = systemClock(settings.clockOffsetMs).now();
  console.log(await runRestore({ settings, now, cwd: process.env.INIT_CWD ?? "" }, process.argv.slice(2)));
  // PGlite sets it when it meets a broken database, even one that is being replaced.
  process.exitCode = 0;
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
