import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import type { Environment } from "../../lib/config/model-settings.ts";
import { reasonOf, StartError } from "../../lib/config/start-error.ts";
import { describeCodes, describeDemo, print } from "./describe.ts";
import { demoEnvironment } from "./environment.ts";
import type { Filled } from "./folder.ts";
import type { Options } from "./options.ts";
import { startStandIn } from "./stand-in.ts";

/** So that a taken port shows before the minutes of filling, and not after. */
export async function requireFreePort(port: number): Promise<void> {
  const probe = createServer().listen(port, "127.0.0.1");
  await once(probe, "listening").catch((error) => {
    throw new StartError(`Cannot listen on port ${port}: ${reasonOf(error)}. Choose another with --port.`);
  });
  await once(probe.close(), "close");
}

function welcome(filled: Filled, { dir, port }: Options): void {
  print([...describeDemo(filled, dir), "", `The dashboard is at http://127.0.0.1:${port}/admin`]);
  if (!process.stdin.isTTY) return;
  console.log("  A code lasts half a minute. Press Enter for the current ones.");
  process.stdin.on("data", () => print(describeCodes(filled)));
}

/** Runs the ordinary server on the folder, in a process that has only the demo's settings. Gives its exit code. */
export async function serve(env: Environment, options: Options, filled: Filled): Promise<number> {
  const standIn = await startStandIn();
  const own = demoEnvironment(env, { ...options, encoder: filled.recipe.encoder, modelUrl: standIn.url });
  // In an installed package, both files are compiled.
  const script = join(import.meta.dirname, "..", `serve${extname(import.meta.filename)}`);
  const server = spawn(process.execPath, [...process.execArgv, script], {
    env: { ...own, NODE_ENV: "production" },
    // The channel lets it notice that this process was killed.
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) {
    process.removeAllListeners(event);
    process.on(event, () => server.kill());
  }
  const exited = once(server, "exit");
  for await (const line of server.stdout ? createInterface(server.stdout) : []) {
    console.log(line);
    if (line.includes("Perto is at")) welcome(filled, options);
  }
  const [code] = await exited;
  standIn.close();
  return code ?? 1;
}
