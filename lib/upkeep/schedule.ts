import type { Services } from "../conversation/services.ts";
import { underLease } from "./lease.ts";
import type { Task } from "./tasks.ts";

/** For a process that stays alive. Each task has a loop of its own, so a long one holds up no other. */
export function keepSchedule(services: Services, tasks: Task[]): void {
  const { activity, settings } = services;
  for (const { name, every, once, run } of tasks) {
    if (once && settings.role === "web") continue;
    // The embedded database has only this process.
    if (!once || !settings.databaseUrl) {
      activity.repeat(name, every, run);
      continue;
    }
    // A start may bring new settings, so it does not wait out the rest.
    let restMs = 0;
    activity.repeat(name, every, () =>
      underLease(services, name, restMs, run).finally(() => {
        restMs = every;
      }),
    );
  }
}
