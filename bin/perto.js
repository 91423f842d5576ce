#!/usr/bin/env node
// The launcher. It has no dependencies and runs on an old Node, because it is what installs both.
import { spawn } from "node:child_process";
import { ensureBuild, ensurePackages, root } from "./prepare.js";
import { findNode } from "./toolchain.js";

const [command = "start", ...rest] = process.argv.slice(2);

/** `ipc` lets the server notice that the launcher was killed, and release the data folder. */
const commands = {
  start: { ipc: true, steps: [["bin/serve.ts"]] },
  worker: { ipc: true, steps: [["bin/worker.ts"]] },
  backup: { steps: [["bin/backup.ts"]] },
  restore: { steps: [["bin/restore.ts"]] },
  bench: { build: true, steps: [["bench/speed.ts"]] },
  "bench-faults": { build: true, steps: [["bench/faults.ts"]] },
  fixture: { steps: [["test/fixtures/write.ts"]] },
  dev: { ipc: true, steps: [["bin/serve.ts", "--dev"]] },
  test: { build: true, steps: [["node_modules/vitest/vitest.mjs", "run"]] },
  e2e: { build: true, steps: [["node_modules/@playwright/test/cli.js", "test"]] },
  "bench-lighthouse": { steps: [["bench/lighthouse.ts"]] },
  "bench-prompt": { steps: [["bench/prompt.ts"]] },
  "bench-recall": { steps: [["bench/recall.ts"]] },
  "bench-facts": { steps: [["bench/facts.ts"]] },
  "bench-thread": { steps: [["bench/thread.ts"]] },
  "bench-moves": { steps: [["bench/moves.ts"]] },
  "bench-crisis": { steps: [["bench/crisis.ts"]] },
  "train-crisis": { steps: [["bench/crisis/train.ts"]] },
  "bench-signals": { steps: [["bench/signals.ts"]] },
  "bench-progression": { steps: [["bench/progression.ts"]] },
  "bench-practice": { steps: [["bench/practice.ts"]] },
  "bench-disclosure": { steps: [["bench/disclosure.ts"]] },
  "bench-conduct": { steps: [["bench/conduct.ts"]] },
  "bench-persona": { steps: [["bench/persona.ts"]] },
  "bench-open": { build: true, steps: [["bench/open.ts"]] },
  "train-signals": { steps: [["bench/signals/train.ts"]] },
  "bench-dashboard": { steps: [["bench/dashboard.ts"]] },
  admin: { steps: [["bin/admin.ts"]] },
  demo: { ipc: true, steps: [["bin/demo.ts"]] },
  keys: { steps: [["bin/keys.ts"]] },
  signals: { steps: [["bin/signals.ts"]] },
  check: {
    steps: [
      ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
      ["node_modules/next/dist/bin/next", "typegen"],
      ["node_modules/typescript/bin/tsc", "--noEmit"],
    ],
  },
};

function run(node, args, ipc) {
  const stdio = ["inherit", "inherit", "inherit", ...(ipc ? ["ipc"] : [])];
  const child = spawn(node.path, args, { cwd: root, env: node.env, stdio });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  // npm passes a signal only to the shell between us, and some shells die of it without passing it on.
  const parent = process.ppid;
  if (process.env.npm_lifecycle_event)
    setInterval(() => process.ppid === parent || child.kill(), 200).unref();
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("exit", (code) => resolve(code ?? 1));
  });
}

try {
  if (!Object.hasOwn(commands, command)) {
    throw new Error(`Unknown command "${command}". Use one of: ${Object.keys(commands).join(", ")}.`);
  }
  const { ipc, build, steps } = commands[command];
  const node = findNode();
  await ensurePackages(node);
  if (build) await ensureBuild(node);
  for (const step of steps) {
    const code = await run(node, steps.length === 1 ? [...step, ...rest] : step, ipc);
    if (code !== 0) process.exit(code);
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
