import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Environment } from "../../lib/config/model-settings.ts";
import { readSettings } from "../../lib/config/settings.ts";
import { StartError } from "../../lib/config/start-error.ts";
import { catchUpEverywhere, countPendingWork } from "../../lib/conversation/reflect.ts";
import { openRuntime, type Runtime } from "../../lib/runtime.ts";
import { terminalReporter } from "../terminal.ts";
import { appointStaff } from "./accounts.ts";
import { demoEnvironment } from "./environment.ts";
import type { Filled } from "./folder.ts";
import type { Options, Recipe } from "./options.ts";
import { play } from "./play.ts";
import { population } from "./population.ts";
import { leapingClock, unsteadyServer } from "./simulated-time.ts";
import { startStandIn } from "./stand-in.ts";

const POLL_MS = 100;
const PERCENT_A_LINE = 5;
const BAR_WIDTH = 20;

function progressLines(): (share: number) => void {
  let [messages, shown] = [0, 0];
  return (share) => {
    messages++;
    const percent = Math.floor((100 * share) / PERCENT_A_LINE) * PERCENT_A_LINE;
    if (percent === shown) return;
    shown = percent;
    const bar = "#".repeat((percent * BAR_WIDTH) / 100).padEnd(BAR_WIDTH, "-");
    console.log(`Playing [${bar}] ${percent}%, at message ${messages}`);
  };
}

function requireEncoder({ embedder }: Runtime): void {
  if (embedder.status.phase === "missing")
    throw new StartError("The encoder is not available. Run the demo without --encoder.");
}

async function waitFor(runtime: Runtime, isDone: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await isDone())) {
    requireEncoder(runtime);
    await sleep(POLL_MS);
  }
}

/** Plays a population through the real runtime in an empty folder, on a clock that leaps from message to message. */
export async function fill(env: Environment, { dir, port }: Options, recipe: Recipe): Promise<Filled> {
  const users = population(recipe, Date.now());
  const clock = leapingClock(Math.min(...users.flatMap(({ times }) => times.slice(0, 1))));
  const standIn = await startStandIn(unsteadyServer(clock));
  const settings = readSettings({
    ...demoEnvironment(env, { dir, port, encoder: recipe.encoder, modelUrl: standIn.url }),
    // Months of sign-ups come from one address within minutes.
    PERTO_RATE_LIMITS: "off",
    // So that a busy machine changes no result.
    PERTO_EMBEDDING_TIMEOUT: "120",
  });
  const runtime = await openRuntime(settings, { clock, reporter: terminalReporter() });
  try {
    await waitFor(runtime, () => !recipe.encoder || runtime.embedder.isLoaded);
    const password = `demo-${randomBytes(4).toString("hex")}`;
    const levels = await play({ runtime, clock, password, onMessage: progressLines() }, users);
    console.log("Reflecting on what is left...");
    clock.leapTo(Date.now());
    await catchUpEverywhere(runtime);
    await waitFor(runtime, async () => (await countPendingWork(runtime)) === 0);
    const staff = await appointStaff(runtime, password);
    return { recipe, filledAt: clock.now().toISOString(), password, staff, levels };
  } finally {
    await runtime.close();
    standIn.close();
  }
}
