import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isCheckout } from "../lib/commands/usage.js";

export const root = fileURLToPath(new URL("..", import.meta.url));

const BUILD_INPUTS = [
  "app",
  "components",
  "instrumentation.ts",
  "lib",
  "next.config.ts",
  "package-lock.json",
  "postcss.config.mjs",
  "proxy.ts",
  "tailwind.config.ts",
];

/** The same on every machine that has the same files. */
function hashFiles(paths, hash = createHash("sha256")) {
  for (const path of paths) {
    const absolute = join(root, path);
    if (!existsSync(absolute)) continue;
    if (statSync(absolute).isDirectory()) {
      const children = readdirSync(absolute).filter((name) => !name.startsWith("."));
      hashFiles(
        children.sort().map((name) => `${path}/${name}`),
        hash,
      );
    } else if (!path.endsWith(".test.ts")) {
      hash.update(path).update(readFileSync(absolute));
    }
  }
  return hash;
}

/** Runs a command unless its inputs are as they were last time. Its output shows only on failure. */
async function runWhenStale({ inputs, stamp, announcement, command, args, optionsFor }) {
  if (!isCheckout) return;
  const stampPath = join(root, stamp);
  const fingerprint = hashFiles(inputs).digest("hex");
  if (existsSync(stampPath) && readFileSync(stampPath, "utf8") === fingerprint) return;

  // Standard output is the command's own, and may be piped to another program.
  console.error(announcement);
  const child = spawn(command, args, {
    cwd: root,
    stdio: ["ignore", "pipe", "pipe"],
    ...optionsFor(fingerprint),
  });
  const stopChild = () => child.kill();
  process.once("exit", stopChild);
  const output = [];
  child.stdout.on("data", (chunk) => output.push(chunk));
  child.stderr.on("data", (chunk) => output.push(chunk));
  const code = await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
  process.off("exit", stopChild);
  if (code !== 0) throw new Error(`${Buffer.concat(output)}\nThat step failed; its output is above.`);
  writeFileSync(stampPath, fingerprint);
}

export function ensurePackages(node) {
  return runWhenStale({
    inputs: ["package-lock.json"],
    stamp: "node_modules/.perto-stamp",
    announcement: "Installing packages (a minute or two, once)...",
    // Through a shell, because npm is a batch file on Windows. It would inherit the flags of an npm that runs us.
    command: "npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-global --no-dry-run",
    args: [],
    optionsFor: () => ({ env: node.env, shell: true }),
  });
}

export function ensureBuild(node) {
  return runWhenStale({
    inputs: BUILD_INPUTS,
    stamp: ".next/perto-stamp",
    announcement: "Building the app (about a minute, once)...",
    command: node.path,
    args: ["node_modules/next/dist/bin/next", "build"],
    optionsFor: (fingerprint) => ({
      env: {
        // Next salts the ids of server actions with this key, and instances that build apart must agree on them.
        // It is no secret: it would seal only what an inline action closes over, and there is none.
        NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: createHash("sha256").update(fingerprint).digest("base64"),
        ...node.env,
        PERTO_BUILD_ID: fingerprint,
        NODE_ENV: "production",
      },
    }),
  });
}
