// The speed and size targets, each against a baseline from the same run.
// Usage: npm run bench -- [PART ...] [--postgres URL] [--FLAG VALUE ...]      --help lists the parts' flags
import { parseArgs } from "node:util";
import { reasonOf } from "../lib/config/start-error.ts";
import { printTable } from "./print-table.ts";
import { type Flags, type Part, type Row, Skipped } from "./speed/part.ts";

const PARTS = ["search", "wait", "first-token", "load", "storage", "backup"];
const SHARED_FLAGS = {
  postgres: "a Postgres server on which to make scratch databases (or TEST_DATABASE_URL)",
};

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readFlags(args: string[], known: Record<string, string>): Flags {
  const options = Object.fromEntries(Object.keys(known).map((name) => [name, { type: "string" } as const]));
  const usage = [
    `Usage: npm run bench -- [${PARTS.join("|")} ...] [--FLAG VALUE ...]`,
    ...Object.entries(known).map(([name, purpose]) => `  --${name.padEnd(16)}${purpose}`),
  ].join("\n");
  if (args.includes("--help")) {
    console.log(usage);
    process.exit(0);
  }
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    fail(`${reasonOf(error)}\n${usage}`);
  }
}

async function rowsOf(part: Part, flags: Flags): Promise<Row[]> {
  try {
    return await part.measure(flags);
  } catch (error) {
    if (error instanceof Skipped) return [{ what: "skipped", measured: error.message }];
    // The other parts' figures are still worth having.
    console.error(error);
    process.exitCode = 1;
    return [{ what: "failed", measured: reasonOf(error) }];
  }
}

const args = process.argv.slice(2);
const flagsAt = args.findIndex((arg) => arg.startsWith("-"));
const named = args.splice(0, flagsAt < 0 ? args.length : flagsAt);
for (const name of named) if (!PARTS.includes(name)) fail(`"${name}" is not one of ${PARTS.join(", ")}.`);

const parts = new Map<string, Part>();
for (const name of named.length > 0 ? named : PARTS) parts.set(name, await import(`./speed/${name}.ts`));
const flags = readFlags(args, Object.assign({}, SHARED_FLAGS, ...parts.values().map((part) => part.FLAGS)));

const lines = [["Part", "What", "Measured", "Target", ""]];
for (const [name, part] of parts) {
  console.error(`Measuring ${name}…`);
  for (const { what, measured, target = "", met } of await rowsOf(part, flags))
    lines.push([name, what, measured, target, met === undefined ? "" : met ? "met" : "MISSED"]);
}
printTable(lines);
