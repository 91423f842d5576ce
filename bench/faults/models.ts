import { SECOND } from "../../lib/config/clock.ts";
import type { ProblemCode } from "../../lib/config/problem.ts";
import { shuffle } from "../signals/random.ts";
import type { Injected } from "./audit.ts";
import { type Installer, startAll } from "./install.ts";
import type { Fault } from "./model-server.ts";
import { Traffic } from "./traffic.ts";
import type { Trial } from "./trial.ts";

const TIMEOUT = 2 * SECOND;

/** What a user has to be told of each. */
const CHAT_FAULTS: [Fault, ProblemCode][] = [
  ["hang", "model_timeout"],
  ["hang midway", "model_timeout"],
  ["no finish reason", "model_interrupted"],
  ["error event", "model_interrupted"],
  ["reset midway", "model_interrupted"],
  ["500", "model_failed"],
  ["429", "model_rate_limited"],
  ["429 with Retry-After", "model_rate_limited"],
];

const EMBEDDER_FAULTS: Fault[] = [
  "hang",
  "hang midway",
  "reset midway",
  "500",
  "429",
  "429 with Retry-After",
  "429 but for the shortest",
];

export async function failChatModel(trial: Trial, installer: Installer): Promise<Injected> {
  const install = await installer(trial, { settings: { PERTO_MODEL_TIMEOUT: `${TIMEOUT / SECOND}` } });
  await startAll(install);
  const traffic = await Traffic.signUp(trial, install);
  traffic.start();

  const faults = [...CHAT_FAULTS];
  shuffle(faults, trial.dice("order"));
  for (const [fault, code] of faults) {
    await traffic.flows();
    const enough = traffic.refusals(code) + 2 * traffic.clients.length;
    trial.say(fault);
    install.chat.fault = fault;
    await trial.until(`clients are told ${code} of "${fault}"`, () => traffic.refusals(code) >= enough);
    install.chat.fault = null;
  }
  const expected = faults.map(([, code]) => code);
  return { install, traffic, faults: `${faults.length} kinds, ${install.chat.hits} calls`, expected };
}

/** Chat has to go on meanwhile, with no error at all. */
export async function failEmbedder(trial: Trial, installer: Installer): Promise<Injected> {
  const install = await installer(trial);
  const { embedder } = install;
  await startAll(install);
  const traffic = await Traffic.signUp(trial, install);
  traffic.start();

  const faults = [...EMBEDDER_FAULTS];
  shuffle(faults, trial.dice("order"));
  for (const fault of faults) {
    await traffic.flows();
    const { hits } = embedder;
    trial.say(fault);
    embedder.fault = fault;
    await trial.until(`a call meets "${fault}"`, () => embedder.hits > hits);
    // Enough turns for reflection to fail three times on one message.
    for (let turns = 0; turns < 3; turns++) await traffic.flows();
    embedder.fault = null;
  }
  return { install, traffic, faults: `${faults.length} kinds, ${embedder.hits} calls`, expected: [] };
}
