import { SECOND } from "../../lib/config/clock.ts";
import { reasonOf } from "../../lib/config/start-error.ts";
import { LEASE } from "../../lib/messages/reply-queue.ts";
import type { Injected } from "./audit.ts";
import type { Client } from "./client.ts";
import { postgresInstall, startAll } from "./install.ts";
import { Traffic } from "./traffic.ts";
import { between, type Trial } from "./trial.ts";

const [FAST, IMMEDIATE] = ["SIGINT", "SIGQUIT"] as const;
// A query is given up after ten seconds, and a request may make a second one before it answers.
const FROZEN_FOR = 30 * SECOND;

/** Postgres goes away under running servers: briefly, for longer than a reply's lease, and without a word. */
export async function restartPostgres(trial: Trial): Promise<Injected> {
  const install = await postgresInstall(trial);
  const { postmaster, freeze } = install.cluster;
  const random = trial.dice("restarts");
  await startAll(install);
  const traffic = await Traffic.signUp(trial, install);
  traffic.start();

  const restarts = [
    { mode: FAST, awayMs: 0 },
    { mode: IMMEDIATE, awayMs: 0 },
    { mode: FAST, awayMs: 2 * SECOND },
    { mode: IMMEDIATE, awayMs: LEASE + 2 * SECOND },
  ];
  for (const { mode, awayMs } of restarts) {
    await traffic.flows();
    await trial.sleep(between(random, 0, SECOND));
    await postmaster.stop(mode);
    await trial.sleep(awayMs);
    postmaster.start();
    await postmaster.ready();
  }

  await traffic.flows();
  // New requests, since one whose reply is already written rightly waits for that to be stored.
  const isTold = (client: Client): Promise<boolean> =>
    client.unanswered().then(
      () => false,
      (error) => reasonOf(error).includes("database_unavailable"),
    );
  const [told] = await Promise.all([
    trial.sleep(2 * SECOND).then(() => Promise.all(traffic.clients.map(isTold))),
    freeze(FROZEN_FOR),
  ]);
  if (told.includes(false)) trial.violations.push("requests waited for as long as the database was frozen");
  await traffic.flows();
  const expected = ["database_unavailable", "model_interrupted"];
  return { install, traffic, faults: "2 fast, 2 immediate, 1 freeze", expected };
}
