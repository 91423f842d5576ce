import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Environment } from "../../../lib/config/model-settings.ts";
import { packagePath } from "../../../lib/config/package-path.ts";
import { freePort } from "../../free-port.ts";

export type Instance = {
  port: number;
  pid: number;
  /** The lines that it has logged as errors. */
  errors: string[];
  pendingJobs(): Promise<number | null>;
  stop(): Promise<void>;
};

/** The production server in a process of its own, with no settings but these. It builds first if it has to. */
export async function startInstance(env: Environment, nodeFlags: string[]): Promise<Instance> {
  const port = await freePort();
  const { PATH, HOME } = process.env;
  const child = spawn(process.execPath, [...nodeFlags, "bin/serve.ts"], {
    cwd: packagePath(),
    env: { PATH, HOME, NODE_ENV: "production", PERTO_ENV_FILE: "", ...env, PORT: String(port) },
  });
  const closed = once(child, "close");
  process.once("exit", () => child.kill());
  const errors: string[] = [];
  let lastLine = "";
  await new Promise<void>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on("line", (line) => {
        lastLine = line;
        if (line.includes("Perto is at")) resolve();
        if (/"level":(50|60|"error"|"fatal")/.test(line)) errors.push(line);
      });
    void closed.then(() => reject(new Error(`The server did not start: ${lastLine}`)));
  });
  return {
    port,
    pid: child.pid ?? 0,
    errors,
    pendingJobs: async () => (await (await fetch(`http://127.0.0.1:${port}/api/health`)).json()).pendingJobs,
    async stop() {
      child.kill();
      await closed;
    },
  };
}
