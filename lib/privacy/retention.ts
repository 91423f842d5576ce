import { setImmediate as letRequestsIn } from "node:timers/promises";
import { NIL } from "uuid";
import { DAY, later } from "../config/clock.ts";
import type { Services } from "../conversation/services.ts";
import { eraseAccount } from "./erase.ts";
import {
  countDay,
  enrol,
  markDelivered,
  nextToErase,
  type Sweep,
  warnIdle,
  withdrawWarnings,
} from "./retention-store.ts";
import { type DeliverWarning, warningsByMail } from "./retention-warning.ts";

const BATCH = 200;

async function* everyone(step: (sweep: Sweep) => Promise<string[]>, sweep: Sweep): AsyncGenerator<string> {
  for (let userIds = await step(sweep); userIds.length > 0; userIds = await step(sweep)) {
    yield* userIds;
    await letRequestsIn();
  }
}

/** Warns those who have been away too long, and erases those whose warning has run out. Any instance may run it. */
export async function applyRetention(
  services: Services,
  deliver: DeliverWarning | null = warningsByMail(services),
): Promise<void> {
  const { db, settings, clock, log, activity } = services;
  const sweep = {
    db,
    retention: settings.retention,
    now: clock.now(),
    batch: BATCH,
    delivers: deliver !== null,
  };
  for (const step of [enrol, withdrawWarnings, countDay]) for await (const _ of everyone(step, sweep));

  const counts = { warned: 0, undelivered: 0, erased: 0 };
  const erasedFrom = later(sweep.now, sweep.retention.warningDays * DAY);
  for await (const userId of everyone(warnIdle, sweep)) {
    counts.warned++;
    if (!deliver || activity.closing.aborted) continue;
    try {
      if ((await deliver(userId, erasedFrom)) === "later") counts.undelivered++;
      else await markDelivered(sweep, userId);
    } catch (error) {
      log.error({ error, userId }, "a warning was not delivered");
    }
  }

  // Looked up one at a time, so that someone who returns while others are being erased is spared.
  let userId = await nextToErase(sweep, NIL);
  while (userId && !activity.closing.aborted) {
    try {
      await eraseAccount(services, userId);
      counts.erased++;
    } catch (error) {
      log.error({ error, userId }, "an inactive account was not erased");
    }
    await letRequestsIn();
    userId = await nextToErase(sweep, userId);
  }
  if (counts.warned + counts.erased > 0) log.info(counts, "applied the retention rule");
}
