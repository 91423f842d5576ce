// npm's `prepare` script: the only one that runs both for `npm pack` and for an install from git.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { ensureBuild, ensurePackages, root } from "./prepare.js";
import { findNode } from "./toolchain.js";

const { npm_package_resolved, npm_config_cache, npm_config_global, npm_config_global_prefix } = process.env;

const isHere = (path) => existsSync(path ?? "") && realpathSync(path) === realpathSync(root);

/** To install from git, npm clones into its cache and runs `npm install` there. */
function isNpmsClone() {
  return isHere(join(npm_config_cache ?? "", "_cacache/tmp", basename(root)));
}

/**
 * That inner install inherits --global, so it puts a link to the clone where the package is about to go, and the
 * clone is then deleted. `bundleDependencies` is there to make npm unpack nothing else until this is undone.
 */
function undoGlobalLink() {
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const target = join(npm_config_global_prefix, modules, "perto");
  if (!isHere(target) || !lstatSync(target).isSymbolicLink()) return;
  unlinkSync(target);
  mkdirSync(target);
}

async function pack() {
  const node = findNode();
  if (isNpmsClone() && npm_config_global) undoGlobalLink();
  if (!isNpmsClone() || !existsSync(join(root, "node_modules"))) await ensurePackages(node);
  await ensureBuild(node);
  // Standard output is npm's, and names the tarball.
  const options = { cwd: root, env: node.env, stdio: ["ignore", process.stderr, process.stderr] };
  process.exitCode = spawnSync(node.path, ["bin/assemble.ts"], options).status ?? 1;
}

// `npm ci` runs this too, and must stay quick. npm names the folder here only when it is about to pack it.
if (isHere(npm_package_resolved)) {
  pack().catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
}
