import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isCheckout } from "../lib/commands/usage.js";

// The first release that runs TypeScript files without a flag.
const MINIMUM = { major: 22, minor: 18 };
const FETCHED_MAJOR = 24;

function isRecentEnough(version) {
  const [major, minor] = version.split(".").map(Number);
  return major > MINIMUM.major || (major === MINIMUM.major && minor >= MINIMUM.minor);
}

function inUserCache(name) {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "perto", name);
}

function fetchNode() {
  const prefix = inUserCache(`node-${FETCHED_MAJOR}`);
  const path = join(prefix, process.platform === "win32" ? "node.exe" : "bin/node");
  const complete = join(prefix, ".complete");
  if (existsSync(complete)) return path;

  const need = `Perto needs Node ${MINIMUM.major}.${MINIMUM.minor} or newer, and this is ${process.versions.node}.`;
  const advice = "Install a current Node from https://nodejs.org and run this again.";
  if (spawnSync("micromamba", ["--version"]).error) throw new Error(`${need} ${advice}`);

  console.error(`${need} Getting Node ${FETCHED_MAJOR} from conda-forge...`);
  rmSync(prefix, { recursive: true, force: true });
  const create = ["create", "-qy", "-p", prefix, "-c", "conda-forge", `nodejs=${FETCHED_MAJOR}`];
  if (spawnSync("micromamba", create, { stdio: ["ignore", process.stderr, process.stderr] }).status !== 0) {
    throw new Error(`micromamba could not install Node. ${advice}`);
  }
  writeFileSync(complete, "");
  return path;
}

/** A Node that is new enough, and an environment in which child processes find it first. */
export function findNode() {
  const path = isRecentEnough(process.versions.node) ? process.execPath : fetchNode();
  const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  return {
    path,
    env: {
      NODE_COMPILE_CACHE: isCheckout
        ? fileURLToPath(new URL("../node_modules/.cache/node", import.meta.url))
        : inUserCache("compiled"),
      ...process.env,
      [pathKey]: `${dirname(path)}${delimiter}${process.env[pathKey] ?? ""}`,
      NEXT_TELEMETRY_DISABLED: "1",
    },
  };
}
