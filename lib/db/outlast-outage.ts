import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../config/clock.ts";
import { isDatabaseOutage } from "./outage.ts";

const PAUSES = [0.2, 0.5, 1, 1, 2, 2, 4, 4, 8, 8, 15, 15].map((seconds) => seconds * SECOND);

/** Tries again for about a minute while the database is away. `work` must be safe to repeat after its commit. */
export async function outlastOutage<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (const pause of PAUSES) {
    try {
      return await work();
    } catch (error) {
      if (!isDatabaseOutage(error)) throw error;
      await sleep(pause, null, { signal }).catch(() => Promise.reject(error));
    }
  }
  return work();
}
