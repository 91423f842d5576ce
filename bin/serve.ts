import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import next from "next";
import { offerAdminClaim } from "../lib/accounts/invitations.ts";
import { securityHeaders } from "../lib/accounts/security-headers.ts";
import { loadEnvFile } from "../lib/config/env-file.ts";
import type { Settings } from "../lib/config/settings.ts";
import { reasonOf, StartError } from "../lib/config/start-error.ts";
import { getRuntime, type Runtime } from "../lib/runtime.ts";
import { guardConsole } from "../lib/telemetry/log.ts";
import { ensureBuild } from "./prepare.js";
import { terminalReporter } from "./terminal.ts";

/** Sign-in limits go by this header, so it holds only what the socket, or the operator's proxy, vouches for. */
function pinClientAddress(request: IncomingMessage, settings: Settings): void {
  const forwarded = String(request.headers["x-forwarded-for"] ?? "")
    .split(",")
    .at(-1)
    ?.trim();
  request.headers["x-forwarded-for"] = (settings.trustProxy && forwarded) || request.socket.remoteAddress;
}

async function listen(settings: Settings, handle: RequestListener): Promise<Server> {
  const server = createServer(handle).listen(settings.port, settings.host);
  try {
    await once(server, "listening");
  } catch (error) {
    throw new StartError(
      `Cannot listen on HOST ${settings.host} and PORT ${settings.port}: ${reasonOf(error)}.`,
    );
  }
  return server;
}

function stopOnSignal(runtime: Runtime, server: Server): void {
  const stop = (): void => {
    if (!server.listening) return;
    server.close();
    void runtime.close().then(() => process.exit(0));
  };
  // "disconnect" is the launcher dying.
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) process.on(event, stop);
}

async function serve(dev: boolean): Promise<void> {
  loadEnvFile();
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production" });
  // The runtime and the port come before the build: a mistake shows at once, and downloads overlap with it.
  const runtime = await getRuntime({ reporter: terminalReporter() });
  const { settings } = runtime;
  const ready = Promise.withResolvers<RequestListener>();
  const server = await listen(settings, async (request, response) => {
    pinClientAddress(request, settings);
    const headers = securityHeaders(settings, request.url ?? "/", request.headers["x-forwarded-proto"]);
    response.setHeaders(new Headers(headers));
    (await ready.promise)(request, response);
  });
  stopOnSignal(runtime, server);

  if (!dev) await ensureBuild({ path: process.execPath, env: process.env });
  if (!dev) guardConsole(runtime.log);
  const app = next({ dev, hostname: settings.host, port: settings.port, httpServer: server });
  await app.prepare();
  const handle = app.getRequestHandler();
  ready.resolve((request, response) => void handle(request, response));

  const claim = await offerAdminClaim(runtime.db, runtime.clock.now());
  const lines = [`Perto is at ${settings.url}`];
  if (claim) lines.push(`To become its admin, open this one-time link: ${settings.url}/claim/${claim}`);
  console.log(`\n  ${lines.join("\n  ")}\n`);
}

// Taken before the console is guarded. Nothing has been served when a start fails.
const printError = console.error;

serve(process.argv.includes("--dev")).catch((error: unknown) => {
  printError("Perto cannot start.", error instanceof StartError ? error.message : error);
  process.exit(1);
});
