import { isCheckout, USAGE } from "../lib/commands/usage.js";

/** These run until they are stopped. A channel lets them notice that the launcher was killed, and stop too. */
const SERVERS = ["start", "worker", "embedder", "demo", "dev"];

// "bench-recall" runs bench/recall.ts.
const BENCHMARKS = [
  "conduct",
  "crisis",
  "dashboard",
  "disclosure",
  "facts",
  "lighthouse",
  "moves",
  "persona",
  "practice",
  "progression",
  "prompt",
  "recall",
  "signals",
  "thread",
];

/** Only a checkout has these. One with no summary is left to the line for its family. */
const DEVELOPMENT = {
  dev: { summary: "serve with hot reloading", steps: [["bin/serve.ts", "--dev"]] },
  test: { summary: "run the tests", build: true, steps: [["node_modules/vitest/vitest.mjs", "run"]] },
  e2e: {
    summary: "run the browser tests",
    build: true,
    steps: [["node_modules/@playwright/test/cli.js", "test"]],
  },
  check: {
    summary: "lint, and check the types",
    steps: [
      ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
      ["node_modules/next/dist/bin/next", "typegen"],
      ["node_modules/typescript/bin/tsc", "--noEmit"],
    ],
  },
  signals: { summary: "score messages from standard input", steps: [["bin/signals.ts"]] },
  fixture: { summary: "write this release's data folder for the tests", steps: [["test/fixtures/write.ts"]] },
  bench: { summary: "measure speed and storage", build: true, steps: [["bench/speed.ts"]] },
  "bench-faults": { build: true, steps: [["bench/faults.ts"]] },
  "bench-open": { build: true, steps: [["bench/open.ts"]] },
  ...Object.fromEntries(BENCHMARKS.map((name) => [`bench-${name}`, { steps: [[`bench/${name}.ts`]] }])),
  "train-crisis": { steps: [["bench/crisis/train.ts"]] },
  "train-signals": { steps: [["bench/signals/train.ts"]] },
};

function operatorCommand(name) {
  const program = name === "start" ? "serve" : name;
  return { isOperators: true, steps: [[isCheckout ? `bin/${program}.ts` : `dist/bin/${program}.js`]] };
}

/** How to run a command. Each step is a script, from the package's root, and its arguments. */
export function findCommand(name) {
  const ipc = SERVERS.includes(name);
  if (Object.hasOwn(USAGE, name)) return { ipc, ...operatorCommand(name) };
  if (!Object.hasOwn(DEVELOPMENT, name))
    throw new Error(`Unknown ${name.startsWith("-") ? "option" : "command"} "${name}".\n\n${help()}`);
  if (!isCheckout) throw new Error(`"${name}" is for developers, and needs a checkout of Perto.`);
  return { ipc, ...DEVELOPMENT[name] };
}

const list = (commands) =>
  Object.entries(commands)
    .filter(([, { summary }]) => summary)
    .map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`)
    .join("\n");

export function help() {
  const families = {
    "bench-*": { summary: "the other benchmarks: see docs/benchmarks.md" },
    "train-*": { summary: "fit the weights of the crisis check, or of the signals" },
  };
  return [
    "Perto is a self-hosted companion who remembers you and opens up as trust grows.",
    "Usage: perto [<command>] [--help]",
    list(USAGE),
    list({ "--version": { summary: "print the version" } }),
    ...(isCheckout ? [`For developers:\n${list({ ...DEVELOPMENT, ...families })}`] : []),
    "Settings come from the environment, or from a .env file in the current folder.",
  ].join("\n\n");
}
