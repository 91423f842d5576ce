// Production servers under load while processes, the database, the disk and the models fail. Fails on a violation.
// Usage: npm run bench:faults -- [SCENARIO ...] [--FLAG VALUE ...]      --help lists both
import { setMaxListeners } from "node:events";
import { parseArgs } from "node:util";
import PQueue from "p-queue";
import { reasonOf } from "../lib/config/start-error.ts";
import { audit, type Injected } from "./faults/audit.ts";
import { enterMountNamespace } from "./faults/disk.ts";
import { fillUnderEmbedded, fillUnderPostgres } from "./faults/full-disk.ts";
import { embeddedInstall, postgresInstall } from "./faults/install.ts";
import { killRepeatedly } from "./faults/kills.ts";
import { failChatModel, failEmbedder } from "./faults/models.ts";
import { restartPostgres } from "./faults/restarts.ts";
import { type Options, Trial } from "./faults/trial.ts";
import { printTable } from "./print-table.ts";
import { countFlag, Skipped } from "./speed/part.ts";

/** The longest first, as several run at a time. */
const SCENARIOS = {
  "kill-embedded": async (trial) => killRepeatedly(trial, await embeddedInstall(trial)),
  "kill-postgres": async (trial) => killRepeatedly(trial, await postgresInstall(trial)),
  "restart-postgres": restartPostgres,
  "embedder-postgres": (trial) => failEmbedder(trial, postgresInstall),
  "model-postgres": (trial) => failChatModel(trial, postgresInstall),
  "model-embedded": (trial) => failChatModel(trial, embeddedInstall),
  "disk-embedded": fillUnderEmbedded,
  "disk-postgres": fillUnderPostgres,
} satisfies Record<string, (trial: Trial) => Promise<Injected>>;

type Name = keyof typeof SCENARIOS;

const FLAGS = {
  seed: "decides the moments, the victims and who gives up (1)",
  kills: "in each of the kill scenarios (50)",
  users: "who write at the same time (8)",
  "at-once": "scenarios that run side by side (2)",
  "postgres-bin": "the folder of initdb and postgres, with pgvector (the PATH)",
  logs: "a folder in which to keep what the servers print (none)",
};

const USAGE = [
  `Usage: npm run bench:faults -- [${Object.keys(SCENARIOS).join("|")} ...] [--FLAG VALUE ...]`,
  ...Object.entries(FLAGS).map(([name, purpose]) => `  --${name.padEnd(14)}${purpose}`),
].join("\n");

const HEADINGS = [
  "Scenario",
  "Verdict",
  "Faults",
  "Acknowledged",
  "Lost",
  "Doubled",
  "Cut off",
  "Left to retry",
  "Settled in",
  "Errors that clients saw",
];

type Report = { row: string[]; violations: string[] };

function readArguments(args: string[]): { names: Name[]; atOnce: number; options: Options } {
  try {
    const options = Object.fromEntries(Object.keys(FLAGS).map((name) => [name, { type: "string" } as const]));
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    for (const name of positionals)
      if (!Object.hasOwn(SCENARIOS, name)) throw new Error(`"${name}" is not a scenario.`);
    const count = (name: string, usual: number): number => countFlag(values, name, usual);
    return {
      names: (positionals.length > 0 ? positionals : Object.keys(SCENARIOS)) as Name[],
      atOnce: count("at-once", 2),
      options: {
        seed: count("seed", 1),
        kills: count("kills", 50),
        users: count("users", 8),
        postgresBin: values["postgres-bin"],
        logs: values.logs,
      },
    };
  } catch (error) {
    console.error(`${reasonOf(error)}\n${USAGE}`);
    process.exit(1);
  }
}

async function run(name: Name, options: Options, signal: AbortSignal): Promise<Report> {
  const trial = new Trial(name, options, signal);
  const { violations } = trial;
  let cells: unknown[] = [];
  try {
    signal.throwIfAborted();
    trial.say("begins");
    const injected = await SCENARIOS[name](trial);
    trial.say("the faults are over");
    const { acknowledged, lost, doubled, cutOff, retried, settledMs, errors } = await audit(trial, injected);
    const seen = [...errors].map(([code, count]) => `${count} ${code}`).join(", ") || "none";
    cells = [
      injected.faults,
      acknowledged,
      lost,
      doubled,
      cutOff,
      retried,
      `${Math.ceil(settledMs / 1000)} s`,
      seen,
    ];
  } catch (error) {
    if (error instanceof Skipped) return { row: [name, "skipped", error.message], violations };
    violations.push(reasonOf(error));
  } finally {
    await trial.end();
  }
  const verdict = violations.length > 0 ? "VIOLATED" : "held";
  if (!signal.aborted) trial.say([verdict, ...new Set(violations)].slice(0, 6).join("\n  "));
  return { row: [name, verdict, ...cells.map(String)], violations };
}

function print(reports: Report[]): void {
  printTable([HEADINGS, ...reports.map(({ row }) => row)]);
  for (const { row, violations } of reports)
    for (const [violation, { length }] of Map.groupBy(violations, String))
      console.log(`${row[0]}: ${violation}${length > 1 ? ` (${length} times)` : ""}`);
}

if (process.argv.includes("--help")) {
  console.log(USAGE);
  process.exit(0);
}
const { names, atOnce, options } = readArguments(process.argv.slice(2));
if (names.some((name) => name.startsWith("disk"))) enterMountNamespace();

const interrupted = new AbortController();
setMaxListeners(0, interrupted.signal);
for (const name of ["SIGINT", "SIGTERM", "SIGHUP", "uncaughtException"])
  process.on(name, (cause) => interrupted.abort(cause));

const tasks = names.map((name) => () => run(name, options, interrupted.signal));
const reports = await new PQueue({ concurrency: atOnce }).addAll(tasks);
if (interrupted.signal.aborted) {
  console.error("Stopped, and cleared away, after", interrupted.signal.reason);
  process.exit(1);
}
print(reports);
process.exit(reports.some(({ violations }) => violations.length > 0) ? 1 : 0);
