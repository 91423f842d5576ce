#!/usr/bin/env node
// The launcher. It has no dependencies and runs on an old Node, because it is what installs both.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { USAGE, usageOf } from "../lib/commands/usage.js";
import { findCommand, help } from "./commands.js";
import { ensureBuild, ensurePackages, root } from "./prepare.js";
import { findNode } from "./toolchain.js";

const HELP = ["--help", "-h"];

/** What can be said without running anything, or null. */
function answerAtOnce(name, words) {
  if (["--version", "-v", "version"].includes(name))
    return JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;
  if ([...HELP, "help"].includes(name)) {
    const [topic] = words;
    return topic && !HELP.includes(topic) && findCommand(topic).isOperators ? usageOf(topic) : help();
  }
  if (!findCommand(name).isOperators) return null;
  if (words.join() === "help" || words.some((word) => HELP.includes(word))) return usageOf(name);
  if (words.length > 0 && !USAGE[name].words)
    throw new Error(
      `"${name}" does not take "${words[0]}". Settings come from the environment or .env.\n\n${usageOf(name)}`,
    );
  return null;
}

/** npm runs our scripts in the checkout's root, and says in INIT_CWD where they were typed. */
function typedIn() {
  const isOurScript = resolve(root) === process.cwd() && process.env.npm_lifecycle_event;
  return (isOurScript && process.env.INIT_CWD) || process.cwd();
}

function whenOrphaned(act) {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    act();
  }, 200).unref();
}

function run(node, { ipc, isOperators }, [script, ...args]) {
  const child = spawn(node.path, [join(root, script), ...args], {
    // The operator's .env and relative paths are where the operator is.
    cwd: isOperators ? process.cwd() : root,
    env: { ...node.env, INIT_CWD: typedIn() },
    stdio: ["inherit", "inherit", "inherit", ...(ipc ? ["ipc"] : [])],
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  // npm passes a signal only to the shell between us, and some shells die of it without passing it on.
  if (process.env.npm_lifecycle_event) whenOrphaned(() => child.kill("SIGHUP"));
  return new Promise((done, fail) => {
    child.on("error", fail);
    child.on("exit", (code) => done(code ?? 1));
  });
}

async function launch(name = "start", ...words) {
  const answer = answerAtOnce(name, words);
  if (answer) return console.log(answer);
  const command = findCommand(name);
  const node = findNode();
  await ensurePackages(node);
  if (command.build) await ensureBuild(node);
  for (const step of command.steps) {
    const code = await run(node, command, command.steps.length === 1 ? [...step, ...words] : step);
    if (code !== 0) process.exit(code);
  }
}

launch(...process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
