import { loadEnvFile } from "../lib/config/env-file.ts";
import { readSettings } from "../lib/config/settings.ts";
import { StartError } from "../lib/config/start-error.ts";
import { openRuntime } from "../lib/runtime.ts";
import { guardConsole } from "../lib/telemetry/log.ts";
import { serveProbes } from "./server/probes.ts";
import { stopOnSignal } from "./server/shutdown.ts";
import { start } from "./server/start.ts";
import { terminalReporter } from "./terminal.ts";

start(async () => {
  loadEnvFile();
  const settings = readSettings(process.env);
  const { databaseUrl, workerPort } = settings;
  if (!databaseUrl)
    throw new StartError(
      "A worker needs DATABASE_URL. With the embedded database, the server runs the jobs.",
    );
  const runtime = await openRuntime(
    { ...settings, role: "worker", port: workerPort ?? settings.port },
    { reporter: terminalReporter() },
  );
  stopOnSignal(runtime, workerPort ? await serveProbes(runtime) : undefined);
  guardConsole(runtime.log);
  // Its timers hold nothing open, and it may have no socket.
  setInterval(() => {}, 2 ** 30);
  console.log("Perto's worker is running.");
});
