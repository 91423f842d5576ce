import { backUpIfDue } from "../backup/schedule.ts";
import { removeExpired } from "../clean-up/expired.ts";
import { removeOldVectors } from "../clean-up/old-vectors.ts";
import { HOUR, MINUTE, SECOND } from "../config/clock.ts";
import { chosenModelFollower } from "../conversation/choose-model.ts";
import { catchUpEverywhere } from "../conversation/reflect.ts";
import { resumeReplies } from "../conversation/replying.ts";
import type { Services } from "../conversation/services.ts";
import { maintainEmbedded } from "../db/maintain.ts";
import { publishWeeks } from "../insights/publish.ts";
import { sweepAfterErasures } from "../privacy/erase.ts";
import { letGoOfErased } from "../privacy/leftovers.ts";
import { applyRetention } from "../privacy/retention.ts";
import { HOLDER_LEASE } from "../vault/holders.ts";
import { advanceRotation, announceKeys, requestDueRotations } from "../vault/rotate-keys.ts";

export type Task = {
  name: string;
  every: number;
  /** One worker does it for all. Otherwise each process does it for itself. */
  once?: boolean;
  /** It may take minutes, so on a serverless host it waits for the cron. */
  long?: boolean;
  run(): Promise<unknown>;
};

const CHECK_KEYS_EVERY = HOLDER_LEASE / 6;

/** All that happens by the clock. Each is safe to run twice, or to cut off. */
export function scheduledTasks(services: Services): Task[] {
  const { activity, db, settings } = services;
  return [
    { name: "resuming replies", every: 2 * SECOND, run: () => resumeReplies(services) },
    { name: "following the chosen model", every: 5 * SECOND, run: chosenModelFollower(services) },
    { name: "reading the master keys", every: CHECK_KEYS_EVERY, run: () => announceKeys(services) },
    { name: "emptying caches of what was erased", every: MINUTE, run: () => letGoOfErased(services) },
    { name: "catching up", every: 5 * SECOND, once: true, run: () => catchUpEverywhere(services) },
    { name: "sweeping after erasures", every: MINUTE, once: true, run: () => sweepAfterErasures(services) },
    {
      name: "rotating keys",
      every: CHECK_KEYS_EVERY,
      once: true,
      long: true,
      run: () => requestDueRotations(services).finally(() => advanceRotation(services, activity.closing)),
    },
    {
      name: "releasing the dashboard's weeks",
      every: 10 * MINUTE,
      once: true,
      long: true,
      run: () => publishWeeks(services),
    },
    {
      name: "applying the retention rule",
      every: HOUR,
      once: true,
      long: true,
      run: () => applyRetention(services),
    },
    { name: "backing up", every: 10 * MINUTE, once: true, long: true, run: () => backUpIfDue(services) },
    {
      name: "removing what has expired",
      every: HOUR,
      once: true,
      long: true,
      run: () => removeExpired(services),
    },
    {
      name: "removing old vectors",
      every: HOUR,
      once: true,
      long: true,
      run: () => removeOldVectors(services),
    },
    // A server has autovacuum.
    ...(settings.databaseUrl
      ? []
      : [{ name: "vacuuming", every: MINUTE, run: () => maintainEmbedded(db, activity.closing) }]),
  ];
}
