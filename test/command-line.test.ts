import { cpSync, existsSync, globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findCommand } from "../bin/commands.js";
import { DEFAULT_RECIPE } from "../bin/demo/options.ts";
import { ROLES } from "../lib/accounts/roles.ts";
import { USAGE, usageOf } from "../lib/commands/usage.js";
import manifest from "../package.json";
import { runProgram } from "./program.ts";
import { scratchFolder } from "./storage.ts";

const COMMANDS = ["start", "worker", "migrate", "backup", "restore", "doctor", "admin", "keys"];

test("with nothing installed or built, the launcher explains itself and refuses what it does not know", async () => {
  const { path, remove } = await scratchFolder();
  onTestFinished(remove);
  for (const file of globSync(["package.json", "bin/*.js", "lib/commands/usage.js"]))
    cpSync(file, join(path, file));
  const perto = (...words) => runProgram([process.execPath, join(path, "bin/perto.js"), ...words]);
  const refusal = (text) => ({ code: 1, stdout: "", stderr: expect.stringContaining(text) });

  const help = await perto("--help");
  for (const name of COMMANDS) expect(help.stdout).toMatch(new RegExp(`^  ${name} `, "m"));
  expect(help.stdout).not.toContain("bench");
  expect([await perto("-h"), await perto("help")]).toEqual([help, help]);
  expect(await perto("--version")).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
  expect((await perto("admin", "role", "-h")).stdout).toMatch(/^Usage: perto admin <command>/);
  expect((await perto("help", "migrate")).stdout).toContain("--dry-run");
  expect(await perto("strat")).toEqual(refusal('Unknown command "strat"'));
  expect(await perto("--port")).toEqual(refusal('Unknown option "--port"'));
  expect(await perto("start", "--dev")).toEqual(refusal('"start" does not take "--dev"'));
  expect(await perto("test")).toEqual(refusal("needs a checkout"));

  cpSync("next.config.ts", join(path, "next.config.ts"));
  expect((await perto("--help")).stdout).toContain("For developers:");
  expect((await perto("doctor", "--help")).stdout).toMatch(/^Usage: npm run doctor\n/);
  expect(readdirSync(path).sort()).toEqual(["bin", "lib", "next.config.ts", "package.json"]);
});

test("every npm script and every listed command leads to a program", () => {
  const scripted = Object.values(manifest.scripts).flatMap((line) => /perto\.js (\S+)/.exec(line)?.[1] ?? []);
  expect(scripted).toEqual(expect.arrayContaining(Object.keys(USAGE)));
  const scripts = scripted.flatMap((name) => findCommand(name).steps.map(([script]) => script));
  expect(scripts.filter((script) => !existsSync(script))).toEqual([]);
});

test("the usage texts, which can import nothing, agree with the code", () => {
  expect(usageOf("admin")).toContain(ROLES.join("|"));
  expect(usageOf("demo")).toMatch(
    new RegExp(`--users.*\\(${DEFAULT_RECIPE.users}\\).*\n.*\\(${DEFAULT_RECIPE.days}\\)`),
  );
});

test("no server action is inline, since the key that would seal what it closes over is public", () => {
  for (const file of globSync("{app,components}/**/*.{ts,tsx}"))
    expect(readFileSync(file, "utf8"), file).not.toMatch(/[ {]"use server"/);
});
