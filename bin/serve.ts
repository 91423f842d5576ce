import next from "next";
import { offerAdminClaim } from "../lib/accounts/invitations.ts";
import { loadEnvFile } from "../lib/config/env-file.ts";
import { packagePath } from "../lib/config/package-path.ts";
import { getRuntime } from "../lib/runtime.ts";
import { guardConsole } from "../lib/telemetry/log.ts";
import { ensureBuild } from "./prepare.js";
import { frontDoor } from "./server/front-door.ts";
import { type Handler, Listener } from "./server/listener.ts";
import { stopOnSignal } from "./server/shutdown.ts";
import { start } from "./server/start.ts";
import { terminalReporter } from "./terminal.ts";

async function serve(dev: boolean): Promise<void> {
  loadEnvFile();
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production" });
  // The runtime and the port come before the build: a mistake shows at once, and downloads overlap with it.
  const runtime = await getRuntime({ reporter: terminalReporter() });
  const { settings } = runtime;
  const ready = Promise.withResolvers<Handler>();
  const listener = new Listener();
  await listener.listen(settings, frontDoor(runtime, listener, ready.promise));
  stopOnSignal(runtime, listener);

  if (!dev) await ensureBuild({ path: process.execPath, env: process.env });
  if (!dev) guardConsole(runtime.log);
  const app = next({
    dev,
    dir: packagePath(),
    hostname: settings.host,
    port: settings.port,
    httpServer: listener.server,
  });
  await app.prepare();
  const handle = app.getRequestHandler();
  ready.resolve((request, response) => void handle(request, response));
  if (listener.phase === "draining") return;
  listener.phase = "serving";

  const claim = await offerAdminClaim(runtime.db, runtime.clock.now());
  const lines = [`Perto is at ${settings.url}`];
  if (claim) lines.push(`To become its admin, open this one-time link: ${settings.url}/claim/${claim}`);
  console.log(`\n  ${lines.join("\n  ")}\n`);
}

start(() => serve(process.argv.includes("--dev")));
